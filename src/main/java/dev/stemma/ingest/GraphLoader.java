package dev.stemma.ingest;

import dev.stemma.derived.DerivedProperties;
import dev.stemma.format.CanonicalFormat;
import dev.stemma.format.InputDocument;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.ReaderFinding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.StoredDocument;
import dev.stemma.model.StoredMapping;
import dev.stemma.model.TableAccount;
import dev.stemma.store.Documents;
import dev.stemma.store.Snapshots;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Tasks;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes an import's records while they are still being read, and its links once all are in. */
final class GraphLoader implements RecordSink {
  private final SnapshotKey snapshot;
  private final ImportFiles importFiles;
  private final GraphWriter writer;
  private final LinkTable table;
  private final HeapGuard heap = new HeapGuard();
  private final InputErrors errors = new InputErrors();
  private final Map<String, Envelope> envelopes = new HashMap<>();
  private final Map<Integer, Unstated> described = new HashMap<>();
  private final List<ReaderFinding> readerFindings = new ArrayList<>();
  private final List<Snapshot.Notice> notices = new ArrayList<>();
  private final List<Snapshot.Skipped> skipped = new ArrayList<>();

  /** The labels and properties that some record has, and the types that some link has. */
  private final Set<String> written = new HashSet<>();

  private final boolean asks;
  private final boolean withBodies;
  private @Nullable StoredMapping mapping;
  private List<TableAccount> tables = List.of();

  /** What was written, and what else the reader had to say. */
  record Loaded(
      long records,
      long links,
      List<Snapshot.Document> documents,
      @Nullable StoredMapping mapping,
      List<TableAccount> tables,
      List<ReaderFinding> readerFindings,
      List<Snapshot.Notice> notices,
      List<Snapshot.Skipped> skipped,
      Set<String> names,
      SupportGraph support) {}

  private record Envelope(String json, Map<String, Object> fields) {
    static final Envelope EMPTY = new Envelope("{}", Map.of());
  }

  private record Unstated(String label, Map<String, Object> properties) {}

  private GraphLoader(
      GraphWriter writer, ImportFiles importFiles, boolean asks, boolean withBodies) {
    this.asks = asks;
    this.withBodies = withBodies;
    snapshot = writer.key();
    this.importFiles = importFiles;
    table = new LinkTable(importFiles.format().vocabulary());
    this.writer = writer;
  }

  /** Without its records' bodies, a graph serves the bundled rules, and has no fingerprints. */
  static Loaded load(
      GraphWriter writer,
      ImportFiles importFiles,
      boolean asks,
      boolean withBodies,
      Progress progress) {
    return new GraphLoader(writer, importFiles, asks, withBodies).load(progress);
  }

  private Loaded load(Progress progress) {
    importFiles.read(this, errors, progress);
    writeUnstated();
    heap.requireRoomFor(table.statedCount() + (long) table.linkCount());
    SupportGraph support = table.supportGraph();
    var facts = new DerivedProperties(table::propertiesOf, support, snapshot);
    writer.awaitRecords();
    // A fingerprint reads the records back, which can go on while the links are written.
    Future<List<Snapshot.Document>> fingerprinted =
        CompletableFuture.supplyAsync(
            () -> importFiles.documents().stream().map(this::describe).toList());
    writeLinks(support, facts, progress);
    List<Snapshot.Document> documents = Tasks.await(fingerprinted);
    writeDocuments(documents);
    return new Loaded(
        table.statedCount(),
        table.linkCount(),
        documents,
        mapping,
        tables,
        readerFindings,
        notices,
        skipped,
        written,
        support);
  }

  @Override
  public void record(ParsedRecord record) {
    // After an input error, reading goes on only to find the others.
    if (errors.count() > 0) {
      return;
    }
    if (table.isStated(table.numberOf(record.kind(), record.id()))) {
      errors.add(
          record.place(),
          "The %s %s is stated a second time here. Keep one."
              .formatted(record.kind().name(), UserText.quote(record.id())));
    } else {
      write(
          table.add(record),
          record.kind().label(),
          RecordNodes.stated(snapshot, record, withBodies));
    }
  }

  @Override
  public void link(Kind kind, String id, Link link) {
    table.link(table.numberOf(kind, id), link);
  }

  @Override
  public void placeholder(Kind kind, String id, String title, boolean supplied) {
    described.put(table.numberOf(kind, id), missing(kind, id, title, supplied));
  }

  @Override
  public void outsideSource(Kind kind, String id, String title, @Nullable String subject) {
    described.put(table.numberOf(kind, id), outside(kind, id, title, subject));
  }

  @Override
  public void envelope(InputDocument document, String envelope, Map<String, Object> fields) {
    envelopes.put(document.file().name(), new Envelope(envelope, fields));
  }

  @Override
  public void finding(ReaderFinding finding) {
    readerFindings.add(finding);
  }

  @Override
  public void notice(Snapshot.Notice notice) {
    notices.add(notice);
  }

  @Override
  public void skipped(Snapshot.Skipped rule) {
    skipped.add(rule);
  }

  @Override
  public void mapped(StoredMapping used, List<TableAccount> accounts) {
    List<InputError> questions =
        notices.stream()
            .filter(Snapshot.Notice::isCaveat)
            .map(notice -> new InputError(SourceLocation.startOf(notice.file()), notice.message()))
            .toList();
    if (asks && !questions.isEmpty()) {
      throw InputRefusedException.asking(questions, used.json());
    }
    mapping = used;
    tables = accounts;
  }

  private void write(int node, String label, Map<String, Object> properties) {
    if (node % Graph.BATCH_SIZE == 0) {
      Cancellation.check();
      heap.checkFullness();
    }
    table.describe(node, properties);
    written.addAll(List.of(StringUtils.split(label, ':')));
    written.addAll(properties.keySet());
    writer.addRecord(node, label, properties);
  }

  private Unstated missing(Kind kind, String id, String title, boolean supplied) {
    return new Unstated(
        "Placeholder", RecordNodes.placeholder(snapshot, kind, id, title, supplied));
  }

  private Unstated outside(Kind kind, String id, String title, @Nullable String subject) {
    return new Unstated(
        kind.label(), RecordNodes.outsideSource(snapshot, kind, id, title, subject));
  }

  private void writeUnstated() {
    Set<Kind> supplied = importFiles.suppliedKinds();
    for (int node : table.unstated().toArray()) {
      Kind kind = table.kind(node);
      String id = table.ref(node).id();
      Unstated unstated = described.remove(node);
      if (unstated == null) {
        unstated =
            kind.isOutside()
                ? outside(kind, id, id, null)
                : missing(kind, id, id, supplied.contains(kind));
      }
      write(node, unstated.label(), unstated.properties());
    }
    writer.endRecords();
  }

  private void writeLinks(SupportGraph support, DerivedProperties facts, Progress progress) {
    long total = (long) table.linkCount() + facts.ofRecords().size();
    var done = new AtomicLong();
    IntConsumer onBatch =
        rows -> {
          Cancellation.check();
          progress.report(Progress.Phase.LOADING, done.addAndGet(rows), total);
        };
    facts.ofRecords().values().forEach(each -> written.addAll(each.keySet()));
    support.edges().forEach(edge -> written.add(edge.type().name()));
    writer.finish(support, facts::propertiesOf, facts.ofRecords(), onBatch);
  }

  private Snapshot.Document describe(InputDocument document) {
    String name = document.file().name();
    var stored =
        new StoredDocument(
            document.format(),
            envelopeOf(name).json(),
            Documents.bodies(writer.graph(), snapshot, name, record -> true));
    return new Snapshot.Document(
        name,
        document.format(),
        importFiles.sha256Of(document),
        withBodies && importFiles.format() instanceof CanonicalFormat format
            ? format.fingerprint(stored).orElse(null)
            : null);
  }

  private Envelope envelopeOf(String document) {
    return envelopes.getOrDefault(document, Envelope.EMPTY);
  }

  private void writeDocuments(List<Snapshot.Document> documents) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Snapshot.Document document : documents) {
      Envelope envelope = envelopeOf(document.name());
      Map<String, Object> row = new HashMap<>(envelope.fields());
      row.putAll(Snapshots.propertiesOf(document));
      row.put("envelope", envelope.json());
      rows.add(row);
    }
    writer.graph().write(Cypher.file("ingest/documents").in(snapshot).with("rows", rows));
  }
}
