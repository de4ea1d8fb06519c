package dev.stemma.ingest;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.findings;
import static dev.stemma.testing.HistoryDraft.family;
import static dev.stemma.testing.HistoryDraft.milestone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.graph.Cypher;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.FieldChange;
import dev.stemma.testing.Draft;
import dev.stemma.testing.DraftFiles;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class StoresTest {
  private static final StoreName STORE = new StoreName("school");
  private static final ImportOptions INTO_STORE = new ImportOptions(null, STORE, null, null, false);

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Snapshot load(ImportOptions options, Progress progress, Draft... records) {
    return Harness.load(Uploaded.texts(DraftFiles.of(List.of(records))), options, progress)
        .snapshot();
  }

  private static Snapshot store(Draft... records) {
    return load(INTO_STORE, Progress.SILENT, records);
  }

  private static Snapshot follow(Snapshot predecessor, Draft... records) {
    return load(
        new ImportOptions(null, null, predecessor.id(), null, false), Progress.SILENT, records);
  }

  private static Draft saying(String summary) {
    return evidence("e").with("summary", summary);
  }

  @Test
  void theFirstContentBindsAndTheFindingShowsWhatDiffers() {
    Snapshot first = store(saying("Failed."));
    Snapshot second = store(saying("Passed."));

    Finding reused = findings(second).get(0);
    assertThat(reused.rule()).isEqualTo("id-reused");
    assertThat(reused.message()).endsWith("in summary.");
    assertThat(STEMMA.diffs().rewriteOf(second, reused).orElseThrow().fields())
        .containsExactly(
            new FieldChange("/summary", TextNode.valueOf("Failed."), TextNode.valueOf("Passed.")));
    assertThat(findings(follow(second, saying("Passed."), claim("c")))).hasSize(1);
    assertThat(findings(store(saying(" Failed. "), claim("e")))).isEmpty();

    STEMMA.deletions().delete(first);
    assertThat(STEMMA.diffs().rewriteOf(second, reused)).isEmpty();
  }

  @Test
  void idsMeetOnlyInsideOneStore() {
    store(saying("Failed."));

    assertThat(
            findings(
                load(
                    new ImportOptions(null, new StoreName("other"), null, null, false),
                    Progress.SILENT,
                    saying("Passed."))))
        .isEmpty();
    assertThat(findings(Harness.load(saying("Passed.")))).isEmpty();
  }

  @Test
  void theLedgerOutlivesItsSnapshotsUntilItIsCleared() {
    STEMMA.deletions().delete(store(saying("Failed.")));
    Snapshot rewritten = store(saying("Passed."));
    assertThat(findings(rewritten)).hasSize(1);

    STEMMA.deletions().delete(rewritten);
    STEMMA.deletions().clearLedger(STORE);

    assertThat(Harness.nodeCount()).isZero();
    assertThat(findings(store(saying("Passed.")))).isEmpty();
  }

  @Test
  void onlyASuccessorIsAskedForRecordsThatAreGone() {
    Snapshot first = store(evidence("e"), evidence("kept"), milestone("m"), family("wood:stool"));

    Snapshot successor = follow(first, evidence("kept"));

    assertThat(findings(store(evidence("kept")))).isEmpty();
    assertThat(successor.store()).isEqualTo(STORE);
    assertThat(successor.changes()).isEqualTo(new Snapshot.Changes(first.id(), 0, 3, 0));
    assertThat(findings(successor))
        .extracting(Finding::rule, finding -> finding.record().id(), Finding::place)
        .containsExactly(tuple("record-removed", "e", null), tuple("record-removed", "m", null));
  }

  @Test
  void aCatalogEntryIsComparedOnlyAtEqualRevision() {
    store(family("wood:stool"));

    assertThat(findings(store(family("wood:stool").with("revision", 2).with("name", "Seat"))))
        .isEmpty();
    assertThat(findings(store(family("wood:stool").with("name", "Seat"))))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("wood:stool@1", "in name.");
  }

  @Test
  void anImportThatIsNotPublishedBindsNothing() {
    assertThatThrownBy(
            () ->
                load(
                    INTO_STORE,
                    (phase, done, total) -> {
                      if (phase == Progress.Phase.PUBLISHING && done > 0) {
                        throw new CancellationException();
                      }
                    },
                    saying("Failed.")))
        .isInstanceOf(CancellationException.class);

    assertThat(Harness.nodeCount()).isZero();
  }

  @Test
  void ofTwoImportsRacingIntoAStoreOneIsCaught() {
    var rivalHasLoaded = new CompletableFuture<Void>();
    var rival = new AtomicReference<CompletableFuture<Snapshot>>();

    // The first stops between its audit and its binding until the second has come as far as it can.
    Snapshot first =
        load(
            INTO_STORE,
            (phase, done, total) -> {
              if (phase == Progress.Phase.PUBLISHING && done == 0) {
                rival.set(
                    CompletableFuture.supplyAsync(
                        () ->
                            load(
                                INTO_STORE,
                                (rivalPhase, checked, all) -> {
                                  if (rivalPhase == Progress.Phase.AUDITING
                                      && (checked == 0 || checked == all)) {
                                    rivalHasLoaded.complete(null);
                                  }
                                },
                                saying("Passed."))));
                rivalHasLoaded.join();
              }
            },
            saying("Failed."));

    assertThat(findings(first)).isEmpty();
    assertThat(findings(rival.get().join())).extracting(Finding::rule).containsExactly("id-reused");
  }

  @Test
  void theEntriesOfAnImporterThatDiedAreWithdrawnBeforeTheNextIsChecked() {
    Snapshot doomed = store(saying("Failed."));
    Harness.GRAPH.write(
        Cypher.of(
                """
                MATCH (s:Snapshot {key: $snapshot}) DETACH DELETE s
                CREATE (:Staging {key: $snapshot, ledger: $ledger, heartbeat: datetime() - duration('PT1H')})\
                """)
            .in(doomed.key())
            .with("ledger", STORE.ledger()));

    assertThat(findings(store(saying("Passed.")))).isEmpty();
  }

  @Test
  void aPredecessorMustBeInTheStoreAndStayUntilTheAuditIsOver() {
    Snapshot stored = store(evidence("e"));

    assertThatThrownBy(
            () ->
                load(
                    new ImportOptions(null, STORE, Harness.load(evidence("e")).id(), null, false),
                    Progress.SILENT))
        .hasMessageContaining("can only begin a new one");
    assertThatThrownBy(
            () ->
                load(
                    new ImportOptions(null, new StoreName("other"), stored.id(), null, false),
                    Progress.SILENT))
        .hasMessageContaining("not `other`");
    assertThatThrownBy(
            () ->
                load(
                    new ImportOptions(null, null, stored.id(), null, false),
                    (phase, done, total) -> STEMMA.deletions().delete(stored)))
        .hasMessageContaining("was deleted");
  }

  @Test
  void filesImportedAgainAfterClearingBindAnew() {
    store(saying("Failed."));
    store(saying("Passed."));

    STEMMA.deletions().clearLedger(STORE);

    assertThat(findings(store(saying("Passed.")))).isEmpty();
    assertThat(findings(store(saying("Failed."))))
        .extracting(Finding::rule)
        .containsExactly("id-reused");
  }

  @Test
  void aRewriteIsNeverComparedWithAnotherRewrite() {
    Snapshot first = store(saying("Failed."));
    store(saying("Passed."));
    STEMMA.deletions().delete(first);

    assertThat(findings(store(saying("Excelled."))).get(0).message()).doesNotContain("differs");
  }

  @Test
  void aClearingThatWasCutShortIsFinishedByTheSweeper() {
    StoreName name = store(saying("Failed.")).store();
    Harness.GRAPH.write(
        Cypher.of(
                "CREATE (:Staging {key: 'dead', ledger: $ledger, clearing: true, heartbeat:"
                    + " datetime() - duration('PT1H')})")
            .with("ledger", name.ledger()));

    Harness.sweep();

    assertThat(STEMMA.stores().get(name).boundIds()).isZero();
  }
}
