package dev.stemma.ingest;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.GRAPH;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.load;
import static dev.stemma.testing.Harness.nodeCount;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.format.Format;
import dev.stemma.format.all.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.LinkType;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Deletions;
import dev.stemma.store.Staging;
import dev.stemma.support.SupportGraph;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ImporterTest {
  private static final String FLAWED =
      Draft.file(evidence("e").from("gone"), claim("c"), evaluation("v", "c").supportedBy("e"));
  private static final Map<String, byte[]> FILES = Uploaded.texts(FLAWED);
  private static final ImportOptions STRICT = new ImportOptions(null, null, null, null, true);

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Importer.Imported importing(Progress progress) {
    return load(FILES, ImportOptions.DEFAULTS, progress);
  }

  @Test
  void outsideSourcesAndPlaceholdersAreNotCountedAsRecords() {
    Snapshot snapshot = importing(Progress.SILENT).snapshot();

    assertThat(snapshot.records()).isEqualTo(3);
    assertThat(snapshot.links()).isEqualTo(5);
    assertThat(STEMMA.snapshots().all()).containsExactly(snapshot);
  }

  @Test
  void theSameFilesGiveTheSameSnapshotUnlessAuditedForAnotherTime() {
    Snapshot first = importing(Progress.SILENT).snapshot();

    assertThat(importing(Progress.SILENT)).isEqualTo(new Importer.Imported(first, false));
    assertThat(
            load(FILES, new ImportOptions("renamed", null, null, null, false), Progress.SILENT)
                .snapshot())
        .extracting(Snapshot::id, Snapshot::name)
        .containsExactly(first.id(), "renamed");
    assertThat(
            load(FILES, new ImportOptions(null, null, null, Instant.EPOCH, false), Progress.SILENT)
                .created())
        .isTrue();
  }

  @Test
  void ofTwoImportsOfTheSameFilesAtOnceOneIsKept() {
    var rival = new AtomicReference<Importer.Imported>();

    Importer.Imported overtaken =
        importing(
            (phase, done, total) -> {
              if (phase == Progress.Phase.PUBLISHING && rival.get() == null) {
                rival.set(importing(Progress.SILENT));
              }
            });

    assertThat(overtaken).isEqualTo(new Importer.Imported(rival.get().snapshot(), false));
    STEMMA.deletions().delete(overtaken.snapshot());
    assertThat(nodeCount()).isZero();
  }

  @Test
  void anImportInterruptedAtAnyStepShowsNothingAndLeavesNothing() {
    var steps = new AtomicInteger();
    STEMMA
        .deletions()
        .delete(importing((phase, done, total) -> steps.incrementAndGet()).snapshot());

    for (int step = 1; step <= steps.get(); step++) {
      var left = new AtomicInteger(step);
      assertThatThrownBy(
              () ->
                  importing(
                      (phase, done, total) -> {
                        assertThat(STEMMA.snapshots().all()).isEmpty();
                        if (left.decrementAndGet() == 0) {
                          throw new CancellationException();
                        }
                      }))
          .isInstanceOf(CancellationException.class);
      assertThat(nodeCount()).as("after step %d", step).isZero();
    }
  }

  @Test
  void aFaultAfterBatchesHaveBeenWrittenLeavesNothing() {
    List<Draft> records =
        IntStream.rangeClosed(0, Graph.BATCH_SIZE)
            .mapToObj(i -> evidence("e" + i))
            .collect(toCollection(ArrayList::new));
    records.add(claim("c").without("scope"));

    assertThatThrownBy(() -> load(records)).isInstanceOf(InputRefusedException.class);
    assertThat(nodeCount()).isZero();
  }

  @Test
  void aCheckThatFailsFailsTheImport() {
    var check =
        new Rule.Check(
            List.of("capability_epistemics/v1"),
            List.of(),
            null,
            Severity.NOTE,
            "MATCH (record:Record) RETURN record, [] AS related, 1 / 0 AS message");
    var rules = new RuleCatalog(List.of(new Rule("broken", "", "", "", List.of(check))), Set.of());
    try (ImportTempFiles spool = Uploaded.spool(FILES)) {
      assertThatThrownBy(
              () ->
                  STEMMA
                      .importer()
                      .importSnapshot(
                          new ImportFiles(spool), rules, ImportOptions.DEFAULTS, Progress.SILENT))
          .hasMessageContaining("by zero");
    }
    assertThat(nodeCount()).isZero();
  }

  @Test
  void aStrictImportWithErrorsIsRejectedWhetherOrNotItIsAlreadyThere() {
    assertThat(
            catchThrowableOfType(
                    StrictImportException.class, () -> load(FILES, STRICT, Progress.SILENT))
                .findings())
        .hasSize(1);
    assertThat(nodeCount()).isZero();

    importing(Progress.SILENT);
    assertThat(
            catchThrowableOfType(
                    StrictImportException.class, () -> load(FILES, STRICT, Progress.SILENT))
                .findings())
        .hasSize(1);
  }

  @Test
  void deletingFreesEverythingOfOneSnapshotAndNothingOfAnother() {
    load(evidence("e"));
    long before = nodeCount();

    STEMMA.deletions().delete(importing(Progress.SILENT).snapshot());

    assertThat(nodeCount()).isEqualTo(before);
  }

  @Test
  void sweepingTakesADeadImportAndSparesALiveOne() {
    GRAPH.write(
        Cypher.of(
            "CREATE (:Staging {key: 'dead', heartbeat: datetime() - duration('PT1H')}), (:Record"
                + " {snapshot: 'dead'})"));

    Snapshot live = importing((phase, done, total) -> Harness.sweep()).snapshot();

    assertThat(Harness.findings(live)).hasSize(1);
    STEMMA.deletions().delete(live);
    assertThat(nodeCount()).isZero();
  }

  @Test
  void anImportThatWasSweptIsNeverPublished() {
    try (var otherProcess = new Staging(GRAPH)) {
      assertThatThrownBy(
              () ->
                  importing(
                      (phase, done, total) -> {
                        if (phase == Progress.Phase.AUDITING) {
                          otherProcess.sweepBehind(true);
                          otherProcess.awaitPurges();
                        }
                      }))
          .hasMessageContaining("swept");
    }
    assertThat(nodeCount()).isZero();
  }

  @Test
  void aStrangerInAZipIsANoticeButByNameARefusal() throws IOException {
    Map<String, byte[]> files =
        Map.of(
            "records.json",
            FLAWED.getBytes(UTF_8),
            "notes.txt",
            "Hello".getBytes(UTF_8),
            "__MACOSX/._records.json",
            new byte[4]);

    Snapshot snapshot =
        load(Map.of("export.zip", Uploaded.zip(files)), ImportOptions.DEFAULTS, Progress.SILENT)
            .snapshot();

    assertThat(snapshot.name()).isEqualTo("export");
    assertThat(snapshot.notices()).extracting(Snapshot.Notice::file).containsExactly("notes.txt");
    assertThat(Uploaded.errors(files))
        .extracting(error -> error.place().file())
        .contains("notes.txt");
    assertThat(Uploaded.errors(Map.of("only/notes.txt", new byte[0]))).hasSize(1);
  }

  @Test
  void aStrayFileOfAnotherFamilyDoesNotRefuseAFolder() {
    Map<String, byte[]> files = new HashMap<>(Uploaded.folder("five-witnesses"));
    Map.of(
            "people.csv",
            "id,label\n1,Ida",
            "settings.json",
            "{\"agent\": {}, \"port\": 1}",
            "cache.db",
            "SQLite format 3\0" + "x".repeat(200))
        .forEach((name, text) -> files.put("five-witnesses/" + name, text.getBytes(UTF_8)));

    assertThat(Harness.load(files).notices()).hasSize(3);
  }

  @Test
  void aLinkToANodeOfAnotherSnapshotIsNotWrittenAndFailsTheImport() {
    try (var staging = new Staging(GRAPH);
        Staging.Lease lease = staging.begin();
        var writer = new BatchWriter(GRAPH, lease)) {
      writer.addRecord(0, "Evidence", Map.of("key", "a", "snapshot", lease.key().value()));
      writer.addRecord(1, "Evidence", Map.of("key", "b", "snapshot", "another"));
      writer.endRecords();
      writer.awaitRecords();
      Format table = Formats.of("spreadsheet");
      var linked = new SupportGraph.Builder(table.vocabulary());
      linked.link(
          linked.numberOf(table.kind("item"), "a"),
          LinkType.DERIVED_FROM,
          linked.numberOf(table.kind("item"), "b"),
          null,
          null);

      assertThatThrownBy(
              () -> writer.finish(linked.build(), edge -> Map.of(), Map.of(), rows -> {}))
          .hasMessageContaining("Of 2 records and 1 link sent, the database holds 1 and 0");
    }
  }

  @Test
  void aLargeSnapshotIsHiddenAtOnceAndRemovedBehind() {
    Snapshot large =
        Harness.load(
            Uploaded.texts(
                IntStream.range(0, 1500)
                    .mapToObj(i -> "a" + i + ",b" + i + "\n")
                    .collect(joining("", "from,to\n", ""))));
    try (var staging = new Staging(GRAPH)) {
      new Deletions(GRAPH, staging, STEMMA.stores(), STEMMA.support().cache()).delete(large);
      assertThat(STEMMA.snapshots().all()).isEmpty();

      staging.awaitPurges();
      assertThat(nodeCount()).isZero();
    }
  }

  @Test
  void anImportWhoseClientHasLeftStopsAndLeavesNothing() {
    var checks = new AtomicInteger();
    Cancellation.watch(
        () -> {
          if (checks.incrementAndGet() > 5) {
            throw Problem.badRequest("Left.");
          }
        });
    try {
      assertThatThrownBy(() -> importing(Progress.SILENT)).hasMessage("Left.");
    } finally {
      Cancellation.watch(() -> {});
    }
    assertThat(nodeCount()).isZero();
  }

  @Test
  void aRecordWithMoreLinksThanABatchIsDeletedWhole() {
    String links =
        IntStream.rangeClosed(0, Graph.BATCH_SIZE)
            .mapToObj(outlet -> "outlet " + outlet + ",wire\n")
            .collect(joining("", "from,to\nwire,wire\n", ""));

    Snapshot snapshot = Harness.load(Uploaded.texts(links));

    try (var staging = new Staging(Harness.GRAPH)) {
      new Deletions(Harness.GRAPH, staging, STEMMA.stores(), STEMMA.support().cache())
          .delete(snapshot);
      assertThat(STEMMA.snapshots().all()).isEmpty();
      staging.awaitPurges();
    }

    assertThat(nodeCount()).isZero();
  }

  @Test
  void noticesBeyondAThousandAreCounted() {
    Map<String, byte[]> files = new HashMap<>(FILES);
    IntStream.range(0, 1_005).forEach(number -> files.put("stray/" + number, new byte[0]));

    assertThat(Harness.load(files).notices())
        .hasSize(1_001)
        .last()
        .asString()
        .contains("5 more notices");
  }
}
