package dev.stemma.audit;

import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.Correction;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.export.ExportRequest;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.Stores;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ChangedRecordsTest {
  private static final DecisionLog.Signature SIGNED = new DecisionLog.Signature("kim", "Checked.");

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Snapshot version(Snapshot earlier, Draft... records) {
    return Harness.load(
            Uploaded.texts(Draft.file(records)),
            new ImportOptions(null, null, earlier == null ? null : earlier.id(), null, false),
            Progress.SILENT)
        .snapshot();
  }

  private static Snapshot confirmed(Snapshot snapshot) {
    STEMMA
        .triage()
        .markAll(
            snapshot,
            STEMMA.findings().queue(snapshot, FindingFilter.NONE).all(),
            Triage.Status.CONFIRMED,
            SIGNED);
    return snapshot;
  }

  private static List<String> offeredIn(Snapshot snapshot) {
    return STEMMA.changedRecords().in(snapshot).stream()
        .map(each -> each.finding().record().id() + (each.isOffered() ? " mends" : ""))
        .toList();
  }

  @Test
  void aTamperingComesBeforeTheChangesThatMendConfirmedFindings() {
    Snapshot first =
        confirmed(
            version(
                null,
                evidence("a").from("a"),
                evidence("b").from("gone"),
                evidence("z").with("summary", "Failed.")));
    Snapshot second = version(first, evidence("a"), evidence("z").with("summary", "Passed."));

    assertThat(offeredIn(second)).containsExactly("z", "a mends", "b mends");
  }

  @Test
  void aFindingThatNobodyConfirmedExplainsNothing() {
    assertThat(offeredIn(version(version(null, evidence("a").from("a")), evidence("a"))))
        .containsExactly("a");
  }

  @Test
  void oneMendedLoopCoversNoSecondChange() {
    Snapshot first = confirmed(version(null, evidence("a").from("b"), evidence("b").from("a")));

    assertThat(offeredIn(version(first, evidence("a").from("b"), evidence("b"))))
        .containsExactly("b mends");
    assertThat(
            offeredIn(
                version(first, evidence("a").from("b").with("summary", "Other."), evidence("b"))))
        .containsExactly("a", "b");
  }

  @Test
  void rewritesAndRemovalsAreAcceptedTogetherUntilTheyAreWithdrawn() {
    Snapshot first = version(null, evidence("a").from("a"), evidence("b"));
    Snapshot second = version(first, evidence("a"));
    List<String> keys = Harness.findings(second).stream().map(Finding::key).toList();

    assertThat(STEMMA.changedRecords().accept(second, keys, SIGNED)).isEqualTo(2);
    assertThat(STEMMA.changedRecords().accept(second, keys, SIGNED)).isEqualTo(2);
    assertThat(STEMMA.corrections().in(second.store()))
        .extracting(Correction::removal)
        .containsExactly(false, true);
    assertThat(version(first, evidence("a")).findings().error()).isZero();
    assertThat(
            Harness.findings(
                version(second, evidence("a"), evidence("b").with("summary", "Back."))))
        .extracting(Finding::rule)
        .containsExactly(Stores.ID_REUSED);

    STEMMA.corrections().withdraw(second.store(), new Ref("evidence", "b"), SIGNED);

    assertThat(Harness.findings(version(first, evidence("a"))))
        .extracting(Finding::rule, each -> each.triage().status())
        .containsExactly(tuple(Stores.RECORD_REMOVED, Triage.Status.OPEN));
  }

  @Test
  void oneFindingOfAnotherRuleStopsThemAll() {
    Snapshot second = version(version(null, evidence("a")), evidence("a").from("a"));
    List<String> keys = Harness.findings(second).stream().map(Finding::key).toList();

    assertThatThrownBy(() -> STEMMA.changedRecords().accept(second, keys, SIGNED))
        .hasMessageContaining("only those can be accepted");
    assertThat(STEMMA.corrections().in(second.store())).isEmpty();
  }

  @Test
  void aFindingThatWentForAnotherReasonCoversNoChange() {
    Snapshot first = confirmed(version(null, evidence("k").from("gone")));
    Draft tampered = evidence("k").from("gone").with("summary", "Other.");

    assertThat(offeredIn(version(first, tampered, evidence("gone")))).containsExactly("k");
    assertThat(
            offeredIn(
                version(
                    version(first, evidence("k").from("gone"), evidence("gone")),
                    tampered,
                    evidence("gone"))))
        .containsExactly("k");
  }

  @Test
  void aMendingThatWasNotYetAcceptedIsStillOfferedAVersionLater() {
    Snapshot second = version(confirmed(version(null, evidence("a").from("a"))), evidence("a"));

    assertThat(offeredIn(version(second, evidence("a"), evidence("b")))).containsExactly("a mends");
  }

  @Test
  void aRecordThatComesBackAndIsRemovedAgainIsReportedAgain() {
    Snapshot second = version(version(null, evidence("a"), evidence("b")), evidence("a"));
    STEMMA.corrections().accept(second, Harness.findings(second).get(0), SIGNED);
    Snapshot fourth = version(version(second, evidence("a"), evidence("b")), evidence("a"));

    assertThat(STEMMA.changedRecords().in(fourth))
        .extracting(ChangedRecords.Changed::accepted)
        .containsExactly(false);
  }

  @Test
  void aMendingThatAlsoAltersSomethingElseIsNotOffered() {
    Snapshot second =
        version(
            confirmed(version(null, evidence("a").from("a"))),
            evidence("a").with("summary", "Other."));

    assertThat(offeredIn(second)).containsExactly("a");
    assertThat(
            StringEscapeUtils.unescapeHtml4(
                Harness.export(second, Harness.request(ExportRequest.As.BRIEF))))
        .contains("1 record was rewritten or removed", "“Other.”");
  }
}
