package dev.stemma.ingest;

import dev.stemma.format.Faults;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.StoredDocument;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StatedRecord;
import dev.stemma.model.Tasks;
import dev.stemma.snapshots.Documents;
import dev.stemma.snapshots.Snapshots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/** Writes an import's records while they are still being read, and its links once all are in. */
final class GraphLoader implements RecordSink, AutoCloseable {
  private final Graph graph;
  private final SnapshotKey snapshot;
  private final Submission submission;
  private final BatchWriter writer;
  private final LinkTable table = new LinkTable();
  private final Faults faults = new Faults();
  private final List<Envelope> envelopes = new ArrayList<>();

  /** What was written. */
  record Loaded(long records, long links, List<Snapshot.Document> documents) {}

  private record Envelope(InputDocument document, String json, Map<String, Object> fields) {}

  private GraphLoader(Graph graph, SnapshotKey snapshot, Submission submission) {
    this.graph = graph;
    this.snapshot = snapshot;
    this.submission = submission;
    writer = new BatchWriter(graph);
  }

  static Loaded load(Graph graph, SnapshotKey snapshot, Submission submission, Progress progress) {
    try (var loader = new GraphLoader(graph, snapshot, submission)) {
      return loader.load(progress);
    }
  }

  private Loaded load(Progress progress) {
    submission.read(this, faults, progress);
    writeUnstated();
    var facts = new TopologyFacts(table, snapshot);
    writer.awaitAll();
    // A fingerprint reads the records back, which can go on while the links are written.
    Future<List<Snapshot.Document>> described =
        CompletableFuture.supplyAsync(() -> envelopes.stream().map(this::describe).toList());
    writeLinks(facts, progress);
    List<Snapshot.Document> documents = Tasks.await(described);
    writeDocuments(documents);
    return new Loaded(table.statedCount(), table.edges().size(), documents);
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
  public void envelope(InputDocument document, String envelope, Map<String, Object> fields) {
    envelopes.add(new Envelope(document, envelope, fields));
  }

  private void writeUnstated() {
    Set<Kind> supplied = submission.suppliedKinds();
    table
        .unstated()
        .forEach(
            node -> {
              Kind kind = table.kind(node);
              if (kind.isOutside()) {
                writer.addRecord(
                    node, kind.label(), RecordNodes.outsideSource(snapshot, table.ref(node)));
              } else {
                writer.addRecord(
                    node,
                    "Placeholder",
                    RecordNodes.placeholder(snapshot, table.ref(node), supplied.contains(kind)));
              }
            });
    writer.flushRecords();
  }

  private void writeLinks(TopologyFacts facts, Progress progress) {
    long total = (long) table.edges().size() + facts.ofRecords().size();
    var done = new AtomicLong();
    IntConsumer onBatch =
        rows -> progress.report(Progress.Phase.LOADING, done.addAndGet(rows), total);
    writer.addFacts(facts.ofRecords(), onBatch);
    writer.addLinks(table.edges(), facts::propertiesOf, onBatch);
    writer.awaitAll();
  }

  private Snapshot.Document describe(Envelope envelope) {
    InputDocument document = envelope.document();
    String name = document.file().name();
    var stored =
        new StoredDocument(
            document.format(),
            envelope.json(),
            new Documents(graph).bodies(snapshot, name, record -> true));
    return new Snapshot.Document(
        name,
        document.format(),
        submission.sha256Of(document),
        submission.format().fingerprint(stored).orElse(null));
  }

  private void writeDocuments(List<Snapshot.Document> documents) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (int i = 0; i < documents.size(); i++) {
      Map<String, Object> row = new HashMap<>(envelopes.get(i).fields());
      row.putAll(Snapshots.propertiesOf(documents.get(i)));
      row.put("envelope", envelopes.get(i).json());
      rows.add(row);
    }
    graph.write(Cypher.file("write/documents").in(snapshot).with("rows", rows));
  }

  @Override
  public void close() {
    writer.close();
  }
}
