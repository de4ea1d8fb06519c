package dev.stemma.store;

import static dev.stemma.testing.Harness.STEMMA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.export.ExportRequest;
import dev.stemma.graph.Cypher;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.testing.Traces;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.util.Sha256;
import dev.stemma.whatif.Summaries;
import dev.stemma.whatif.WhatIfAnalysis;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BackupTest {
  /** Written by the first version. Every later one must open it, so never write it anew. */
  private static final Path FIXTURE = Path.of("src/test/resources/backups/v1.jsonl.gz");

  @TempDir Path folder;

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static List<String> everything() {
    List<String> all = new ArrayList<>(List.of(Json.write(STEMMA.stores().all())));
    for (Snapshot snapshot : STEMMA.snapshots().all()) {
      all.add(Json.write(snapshot));
      all.add(Json.write(STEMMA.sameOrigins().decisions(snapshot)));
      all.add(Harness.export(snapshot, Harness.request(ExportRequest.As.JSON)));
      all.add(Harness.export(snapshot, Harness.request(ExportRequest.As.PROV_JSON)));
      all.addAll(Harness.contentOf(snapshot));
    }
    return all;
  }

  @Test
  void theFirstVersionsBackupOpensWhole() {
    STEMMA.backups().restore(FIXTURE);

    Snapshot autumn = STEMMA.snapshots().get("boatyard-autumn");
    assertThat(STEMMA.snapshots().all()).hasSize(12).allMatch(Snapshot::findingsOutdated);
    assertThat(Summaries.of(STEMMA.support().of(STEMMA.snapshots().get("coffee-claim"))))
        .extracting(
            SnapshotSummary::conclusions,
            SnapshotSummary::oneLine,
            SnapshotSummary::oneSource,
            SnapshotSummary::oneRecord)
        .containsExactly(2, 2, 2, 0);
    assertThat(Harness.export(autumn, Harness.request(ExportRequest.As.HTML)))
        .contains("An earlier release");
    assertThat(Harness.findings(autumn))
        .singleElement()
        .satisfies(
            finding -> assertThat(finding.triage().status()).isEqualTo(Triage.Status.CONFIRMED));
    assertThat(
            Sha256.of(
                "capability_lab/epistemic_snapshot@1\0"
                    + Harness.canonical(autumn, "records.json")))
        .isEqualTo(Documents.choose(autumn, "records.json").fingerprint());
    assertThat(STEMMA.stores().get(new StoreName("boatyard")).boundIds()).isPositive();
    assertThat(STEMMA.triage().marksOn(autumn).bySlot()).as("migrated marks").isNotEmpty();
    assertThat(STEMMA.snapshots().all().stream().flatMap(each -> each.notices().stream()))
        .allMatch(notice -> notice.sort() == Snapshot.Notice.Sort.REMARK);
    assertThat(
            OverlapFinder.of(
                    STEMMA
                        .support()
                        .of(
                            STEMMA.snapshots().get("exercise-reviews"),
                            new Ref("overview", "overview")),
                    OverlapScope.WHOLE)
                .area()
                .origins())
        .isEqualTo(9);
    assertThat(Harness.recordView(STEMMA.snapshots().get("bakery-wiki"), "grade", "grade:first"))
        .contains("two per cent");
  }

  /**
   * Version 0.1.0 took a loop for an origin, stored that summary, and missed the memo's double
   * count.
   */
  @Test
  void aStoredSnapshotKeepsItsFindingsAndGetsTheCorrectedAnswers() {
    STEMMA.backups().restore(FIXTURE.resolveSibling("v1-summary.jsonl.gz"));
    Snapshot stored = STEMMA.snapshots().get("loop");

    assertThat(stored.findingsOutdated()).isTrue();
    assertThat(Harness.findings(stored))
        .extracting(finding -> finding.record().id())
        .containsExactly("Herald", "Claim");
    assertThat(STEMMA.summaries().of(stored))
        .extracting(
            SnapshotSummary::conclusions,
            SnapshotSummary::oneLine,
            SnapshotSummary::oneSource,
            SnapshotSummary::oneRecord)
        .containsExactly(2, 2, 2, 0);
    assertThat(
            WhatIfAnalysis.of(
                    STEMMA.support().of(stored), List.of(new Ref("item", "Press release")))
                .counts()
                .falls())
        .isEqualTo(1);

    Snapshot again =
        Harness.load(
            Lists.files(
                "loop.csv",
"""
from,relation,to
Claim,supported by,Herald
Claim,supported by,Radio
Herald,cites,Radio
Radio,cites,Herald
Herald,cites,Press release
Memo,cites,Note
Memo,cites,Minutes
Note,cites,Meeting
Minutes,cites,Meeting
"""));
    assertThat(again.documents()).isEqualTo(stored.documents());
    assertThat(again.findingsOutdated()).isFalse();
    assertThat(Harness.findings(again))
        .extracting(finding -> finding.record().id())
        .containsExactly("Herald", "Claim", "Memo");
  }

  @Test
  void whatIsRestoredIsWhatWasBackedUpAlsoAtTheSecondAttempt() throws IOException {
    STEMMA.backups().restore(FIXTURE);
    Harness.load(
        Uploaded.texts(
            Traces.event("e").toString().replace("\"score_value\":2", "\"score_value\":1e999")));
    STEMMA.deletions().clearLedger(new StoreName("boatyard"));
    List<String> before = everything();
    long nodes = Harness.nodeCount();
    Path backup = folder.resolve("backup");
    try (OutputStream out = Files.newOutputStream(backup)) {
      STEMMA.backups().writeTo(out);
    }
    Harness.clear();

    STEMMA.backups().restore(backup);
    STEMMA.deletions().delete(STEMMA.snapshots().get("exercise-reviews"));
    STEMMA.backups().restore(backup);

    assertThat(everything()).isEqualTo(before);
    assertThat(Harness.nodeCount()).isEqualTo(nodes);
  }

  @Test
  void aBackupThatIsNotWholeRestoresNothing() throws IOException {
    byte[] bytes = Files.readAllBytes(FIXTURE);
    String text =
        new String(new GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes(), UTF_8);

    assertRefused(Arrays.copyOf(bytes, bytes.length - 4), "cut off");
    assertRefused(gzip(text.replaceFirst("\\{\"link\".*\n", "")), "damaged");
    assertRefused(gzip(text.replace("\"storeVersion\":1", "\"storeVersion\":99")), "newer Stemma");
    assertRefused(
        gzip(text.replace("\"type\":\"CITES\"", "\"type\":\"X]->() DETACH DELETE from //\"")),
        "never writes");
    assertRefused("from,to".getBytes(UTF_8), "not a Stemma backup");
  }

  @Test
  void aRestoreNeverMixesWithWhatIsThere() {
    Harness.load(Draft.evidence("e"));

    assertThatThrownBy(() -> STEMMA.backups().restore(FIXTURE))
        .hasMessageContaining("Restore into an empty one");
    assertThat(STEMMA.snapshots().all()).hasSize(1);
  }

  @Test
  void aStoreOfTheSameNameIsNotTheBackupsStore() {
    var options = new ImportOptions(null, new StoreName("boatyard"), null, null, false);
    Map<String, byte[]> files = Uploaded.texts(Draft.file(Draft.evidence("e")));
    STEMMA.deletions().delete(Harness.load(files, options, Progress.SILENT).snapshot());

    assertThatThrownBy(() -> STEMMA.backups().restore(FIXTURE))
        .hasMessageContaining("Restore into an empty one");
  }

  @Test
  void aRestoreLeavesASnapshotThatAnotherIsRestoringAlone() {
    try (var other = new Staging(Harness.GRAPH);
        var second = new Staging(Harness.GRAPH);
        Staging.Lease underWay = other.begin()) {
      assertThatThrownBy(() -> second.beginAgain(underWay.key()))
          .hasMessageContaining("another process");
    }
  }

  @Test
  void aRestoreThatStalledNeitherWritesToNorRemovesTheOneThatTookOver() {
    try (var first = new Staging(Harness.GRAPH);
        var second = new Staging(Harness.GRAPH)) {
      Staging.Lease stalled = first.begin();
      second.sweepBehind(true);
      Cypher record = Cypher.of("CREATE (:Record {snapshot: $snapshot})").in(stalled.key());
      try (Staging.Lease successor = second.beginAgain(stalled.key()).orElseThrow()) {
        successor.write(record);

        assertThatThrownBy(() -> stalled.write(record)).hasMessageContaining("swept");
        assertThatThrownBy(() -> stalled.publish(Map.of(), List.of()))
            .hasMessageContaining("swept");
        stalled.close();
        assertThat(Harness.nodeCount()).as("the marker and one record").isEqualTo(2);
      }
    }
  }

  private void assertRefused(byte[] content, String cause) throws IOException {
    Path file = Files.write(folder.resolve("backup"), content);
    assertThatThrownBy(() -> STEMMA.backups().restore(file)).hasMessageContaining(cause);
    assertThat(Harness.nodeCount()).isZero();
  }

  private static byte[] gzip(String text) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
