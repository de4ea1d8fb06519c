package dev.stemma.ingest;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.ScratchGraph;
import dev.stemma.model.SnapshotKey;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.SupportGraph.Edge;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes to a scratch graph, which its caller closes.
 *
 * @param meanwhile work for the time in which Neo4j finishes the store and starts
 */
record ScratchWriter(ScratchGraph graph, SnapshotKey key, Consumer<SupportGraph> meanwhile)
    implements GraphWriter {
  @Override
  public void addRecord(int number, String label, Map<String, Object> properties) {
    graph.addNode(number, StringUtils.split("Record:" + label, ':'), properties);
  }

  @Override
  public void endRecords() {
    graph.endNodes();
  }

  /** Its statements wait by themselves. */
  @Override
  public void awaitRecords() {}

  @Override
  public void finish(
      SupportGraph support,
      Function<Edge, Map<String, Object>> properties,
      Map<Integer, Map<String, Object>> facts,
      IntConsumer onBatch) {
    for (List<Edge> batch : Graph.batches(support.edges())) {
      batch.forEach(
          edge ->
              graph.addLink(edge.from(), edge.type().name(), edge.to(), properties.apply(edge)));
      onBatch.accept(batch.size());
    }
    graph.endLinks();
    meanwhile.accept(support);
    for (var batch : Graph.batches(List.copyOf(facts.entrySet()))) {
      graph.write(
          Cypher.file("ingest/record-facts")
              .in(key)
              .with(
                  "rows",
                  batch.stream().map(fact -> List.of(fact.getKey(), fact.getValue())).toList()));
      onBatch.accept(batch.size());
    }
  }

  @Override
  public void close() {}
}
