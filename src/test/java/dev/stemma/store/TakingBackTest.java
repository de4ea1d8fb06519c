package dev.stemma.store;

import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TakingBackTest {
  private static final DecisionLog.Signature SIGNED = new DecisionLog.Signature("kim", "Checked.");
  private static final Ref RECORD = new Ref("evidence", "e");

  private int imports;

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  /** Each in other bytes, so that each is a snapshot of its own. */
  private Snapshot version(Snapshot earlier, Draft... records) {
    return Harness.load(
            Uploaded.texts(Draft.file(records) + " ".repeat(++imports)),
            new ImportOptions(null, null, earlier == null ? null : earlier.id(), null, false),
            Progress.SILENT)
        .snapshot();
  }

  private static Draft saying(String id, String summary) {
    return evidence(id).with("summary", summary);
  }

  private static List<String> rewrittenIn(Snapshot snapshot) {
    return Harness.findings(snapshot).stream()
        .filter(each -> each.rule().equals(Stores.ID_REUSED))
        .map(each -> each.record().id())
        .toList();
  }

  private static Snapshot now(Snapshot snapshot) {
    return STEMMA.snapshots().get(snapshot.id());
  }

  @Test
  void correctionsAreWithdrawnTheLastFirst() {
    Snapshot first = version(null, saying("e", "One."));
    Snapshot second = version(first, saying("e", "Two."));
    Finding rewritten = Harness.findings(second).get(0);
    STEMMA.corrections().accept(second, rewritten, SIGNED);
    Snapshot third = version(second, saying("e", "Three."));
    STEMMA.corrections().accept(third, Harness.findings(third).get(0), SIGNED);

    assertThatThrownBy(() -> STEMMA.corrections().withdraw(second, rewritten, SIGNED))
        .hasMessageContaining("withdraw that first");
    STEMMA.corrections().withdraw(second.store(), RECORD, SIGNED);
    assertThat(rewrittenIn(version(third, saying("e", "Two.")))).isEmpty();
    STEMMA.corrections().withdraw(second, rewritten, SIGNED);

    assertThat(rewrittenIn(version(third, saying("e", "One.")))).isEmpty();
    assertThat(rewrittenIn(version(third, saying("e", "Two.")))).containsExactly("e");
    assertThat(Harness.findings(second).get(0).triage().status()).isEqualTo(Triage.Status.OPEN);
    assertThat(STEMMA.corrections().in(second.store()))
        .hasSize(2)
        .allMatch(each -> each.withdrawal() != null);
    assertThatThrownBy(() -> STEMMA.corrections().withdraw(second.store(), RECORD, SIGNED))
        .hasMessageContaining("No correction");
  }

  @Test
  void anAcceptedRewriteIsNotCountedAsPutRight() {
    Snapshot first = version(null, saying("e", "One."), saying("f", "One."));
    Snapshot second = version(first, saying("e", "Two."), saying("f", "Two."));
    STEMMA.corrections().accept(second, Harness.findings(second).get(0), SIGNED);
    version(second, saying("e", "Two."), saying("f", "One."));

    assertThat(STEMMA.trends().of(STEMMA.stores().get(second.store()), PageRequest.first(1)))
        .singleElement()
        .extracting(StoreTrends.Step::gone, StoreTrends.Step::acceptedAsIs)
        .containsExactly(1L, 1L);
  }

  @Test
  void aMistakenVersionTakesItsOwnIdsWithItAndNoOthers() {
    Snapshot first = version(null, saying("e", "Right."));
    Snapshot mistake = version(first, saying("e", "Right."), saying("f", "Wrong."));

    STEMMA.deletions().deleteAsMistake(mistake);

    assertThat(rewrittenIn(version(first, saying("e", "Tampered."), saying("f", "Right."))))
        .containsExactly("e");
  }

  @Test
  void aMistakenFirstVersionLeavesTheLedgerToTheNext() {
    Snapshot mistake = version(null, saying("e", "Wrong."));
    Snapshot second = version(mistake, saying("e", "Right."));

    STEMMA.deletions().deleteAsMistake(now(mistake));

    assertThat(rewrittenIn(version(second, saying("e", "Right.")))).isEmpty();
    assertThat(rewrittenIn(version(second, saying("e", "Wrong.")))).containsExactly("e");
  }

  @Test
  void aStoreOfNothingButMistakesIsGoneWithThem() {
    Snapshot first = version(null, saying("e", "One."));

    STEMMA.deletions().deleteAsMistake(version(first, saying("e", "One."), saying("f", "Two.")));
    STEMMA.deletions().deleteAsMistake(now(first));

    assertThat(STEMMA.stores().names()).isEmpty();
  }

  @Test
  void aCorrectionThatIsWithdrawnTwiceLeavesItsFindingOpen() {
    Snapshot second = version(version(null, saying("e", "One.")), saying("e", "Two."));
    for (int round = 0; round < 2; round++) {
      STEMMA.corrections().accept(second, Harness.findings(second).get(0), SIGNED);
      STEMMA.corrections().withdraw(second.store(), RECORD, SIGNED);
    }

    assertThat(Harness.findings(second).get(0).triage().status()).isEqualTo(Triage.Status.OPEN);
  }

  @Test
  void aMistakeThatACorrectionInvolvesIsKeptUntilThatIsWithdrawn() {
    Snapshot first = version(null, saying("e", "One."));
    Snapshot second = version(first, saying("e", "Two."));
    STEMMA.corrections().accept(second, Harness.findings(second).get(0), SIGNED);

    assertThat(List.of(now(first), second))
        .allSatisfy(
            each ->
                assertThatThrownBy(() -> STEMMA.deletions().deleteAsMistake(each))
                    .hasMessageContaining("evidence e. Withdraw that first"));
    STEMMA.corrections().withdraw(second.store(), RECORD, SIGNED);
    STEMMA.deletions().deleteAsMistake(second);
    assertThat(rewrittenIn(version(first, saying("e", "One.")))).isEmpty();
  }

  @Test
  void aMistakeCannotFreeWhatARealVersionSaidBeforeItWasDeleted() {
    Snapshot first = version(null, saying("e", "One."));
    Snapshot second = version(first, saying("e", "One."));
    Snapshot other = version(first, saying("f", "Other."));
    STEMMA.deletions().delete(second);
    STEMMA.deletions().deleteAsMistake(now(first));

    assertThat(rewrittenIn(version(other, saying("e", "Tampered.")))).containsExactly("e");
  }
}
