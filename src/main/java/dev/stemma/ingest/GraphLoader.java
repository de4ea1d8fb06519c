package dev.stemma.ingest;

import dev.stemma.format.Faults;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.graph.Graph;
import dev.stemma.model.Kind;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StatedRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/** Writes an import's records while they are still being read, and its links once all are in. */
final class GraphLoader implements RecordSink, AutoCloseable {
  private final SnapshotKey snapshot;
  private final BatchWriter writer;
  private final LinkTable table = new LinkTable();
  private final Faults faults = new Faults();
  private final Map<String, String> envelopes = new HashMap<>();

  /** What was written. Envelopes are by the name of their document. */
  record Loaded(long records, long links, Map<String, String> envelopes) {}

  private GraphLoader(Graph graph, SnapshotKey snapshot) {
    this.snapshot = snapshot;
    this.writer = new BatchWriter(graph);
  }

  static Loaded load(Graph graph, SnapshotKey snapshot, Submission submission, Progress progress) {
    try (var loader = new GraphLoader(graph, snapshot)) {
      submission.read(loader, loader.faults, progress);
      loader.writeUnstated();
      loader.writeLinks(progress);
      return new Loaded(loader.table.statedCount(), loader.table.edges().size(), loader.envelopes);
    }
  }

  @Override
  public void record(StatedRecord record) {
    // After a fault, reading goes on only to find the others.
    if (faults.count() == 0) {
      writer.addRecord(
          table.add(record), record.kind().label(), RecordNodes.stated(snapshot, record));
    }
  }

  @Override
  public void envelope(InputDocument document, String envelope) {
    envelopes.put(document.file().name(), envelope);
  }

  private void writeUnstated() {
    table
        .unstated()
        .forEach(
            node -> {
              Kind kind = table.kind(node);
              if (kind.role() == Kind.Role.OUTSIDE_SOURCE) {
                writer.addRecord(
                    node, kind.label(), RecordNodes.outsideSource(snapshot, table.ref(node)));
              } else {
                writer.addRecord(
                    node, "Placeholder", RecordNodes.placeholder(snapshot, table.ref(node)));
              }
            });
    writer.flushRecords();
  }

  private void writeLinks(Progress progress) {
    var facts = new TopologyFacts(table, snapshot);
    long total = (long) table.edges().size() + facts.ofRecords().size();
    var done = new AtomicLong();
    IntConsumer onBatch =
        rows -> progress.report(Progress.Phase.LOADING, done.addAndGet(rows), total);
    writer.addFacts(facts.ofRecords(), onBatch);
    writer.addLinks(table.edges(), facts::propertiesOf, onBatch);
    writer.awaitAll();
  }

  @Override
  public void close() {
    writer.close();
  }
}
