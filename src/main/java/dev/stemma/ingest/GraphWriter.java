package dev.stemma.ingest;

import dev.stemma.graph.Statements;
import dev.stemma.model.SnapshotKey;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.SupportGraph.Edge;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Takes an import's records, and then its links, to a graph. */
interface GraphWriter extends AutoCloseable {
  /** What the records are written under. */
  SnapshotKey key();

  Statements graph();

  /** {@code label} may be several, joined by colons. */
  void addRecord(int number, String label, Map<String, Object> properties);

  void endRecords();

  /** Once this returns, a statement that asks for the records gets them all. */
  void awaitRecords();

  /**
   * Returns once the graph is whole.
   *
   * @param facts properties to add, by the number of the record
   * @param onBatch told how many links or facts more are done
   */
  void finish(
      SupportGraph support,
      Function<Edge, Map<String, Object>> properties,
      Map<Integer, Map<String, Object>> facts,
      IntConsumer onBatch);

  @Override
  void close();
}
