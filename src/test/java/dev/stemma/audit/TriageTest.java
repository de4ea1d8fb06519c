package dev.stemma.audit;

import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.findings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TriageTest {
  private static final DecisionLog.Signature SIGNED = new DecisionLog.Signature("ida", "Known.");

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Snapshot into(String store, Draft... records) {
    return Harness.load(
            Uploaded.texts(Draft.file(records)),
            new ImportOptions(null, new StoreName(store), null, null, false),
            Progress.SILENT)
        .snapshot();
  }

  private static Draft orphan() {
    return evidence("e").from("gone");
  }

  @Test
  void marksAreAddedToATrailAndChangeNoOutcome() {
    Snapshot snapshot = Harness.load(orphan(), evidence("f").from("gone"));
    Finding finding = findings(snapshot).get(0);

    STEMMA.triage().mark(snapshot, finding, Triage.Status.CONFIRMED, SIGNED);
    Triage latest = STEMMA.triage().mark(snapshot, finding, Triage.Status.ACCEPTED, SIGNED);

    assertThat(STEMMA.triage().of(snapshot, finding))
        .extracting(Triage::status)
        .containsExactly(Triage.Status.CONFIRMED, Triage.Status.ACCEPTED);
    assertThat(findings(snapshot)).extracting(Finding::triage).containsExactly(latest, null);
    assertThat(
            STEMMA
                .findings()
                .list(
                    snapshot,
                    new FindingFilter(null, null, Triage.Status.OPEN, null, null, null, null),
                    PageRequest.ALL)
                .items())
        .extracting(each -> each.record().id())
        .containsExactly("f");
    assertThat(STEMMA.snapshots().get(snapshot.id()).outcome()).isEqualTo(Snapshot.Outcome.INVALID);

    STEMMA.deletions().delete(snapshot);
    assertThat(Harness.nodeCount()).isZero();
  }

  @Test
  void aMarkCarriesOverOnlyToTheSameFindingInLaterSnapshotsOfTheStore() {
    Snapshot earlier = into("s", orphan(), evidence("1"));
    Snapshot marked = into("s", orphan(), evidence("2"));
    STEMMA.triage().mark(marked, findings(marked).get(0), Triage.Status.ACCEPTED, SIGNED);
    STEMMA.deletions().delete(marked);

    assertThat(findings(into("s", orphan(), evidence("3"))).get(0).triage()).isNotNull();
    assertThat(
            List.of(earlier, into("t", orphan()), into("s", orphan().with("summary", "Reworded."))))
        .allSatisfy(
            other -> assertThat(findings(other)).extracting(Finding::triage).containsOnlyNulls());
  }

  @Test
  void whoAndWhyAreRequired() {
    assertThatThrownBy(() -> DecisionLog.Signature.of("ida", " ")).hasMessageContaining("why");
    assertThatThrownBy(() -> DecisionLog.Signature.of(null, "Known.")).hasMessageContaining("who");
  }

  @Test
  void aStoreKeepsItsMarksWhenItsLastSnapshotIsDeleted() {
    var store = new StoreName("desk");
    Supplier<Snapshot> importing =
        () ->
            Harness.load(
                    Uploaded.texts("from,to\na,a\n"),
                    new ImportOptions(null, store, null, null, false),
                    Progress.SILENT)
                .snapshot();
    Snapshot first = importing.get();
    Triage mark =
        STEMMA.triage().mark(first, findings(first).get(0), Triage.Status.ACCEPTED, SIGNED);

    STEMMA.deletions().delete(first);
    Snapshot second = importing.get();

    assertThat(findings(second).get(0).triage()).isEqualTo(mark);
    STEMMA.deletions().delete(second);
    STEMMA.deletions().clearLedger(store);
    assertThat(Harness.nodeCount()).isZero();
  }
}
