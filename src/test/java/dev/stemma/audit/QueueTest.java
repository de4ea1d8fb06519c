package dev.stemma.audit;

import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Correction;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.ingest.StrictImportException;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class QueueTest {
  private static final DecisionLog.Signature SIGNED = new DecisionLog.Signature("ida", "Known.");
  private static final String CLAIMS =
      """
      from,relation,to
      one,supported by,a
      one,supported by,b
      two,supported by,c
      two,supported by,d
      a,cites,visit
      b,cites,visit
      c,cites,visit
      d,cites,visit
      loop,cites,loop
      """;

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Snapshot follow(Snapshot earlier, Map<String, byte[]> files) {
    return Harness.load(
            files, new ImportOptions(null, null, earlier.id(), null, false), Progress.SILENT)
        .snapshot();
  }

  private static FindingQueue queue(Snapshot snapshot) {
    return STEMMA.findings().queue(snapshot, FindingFilter.NONE);
  }

  private static List<String> holders(Snapshot snapshot, FindingFilter filter) {
    return STEMMA
        .findings()
        .list(snapshot, filter, PageRequest.ALL)
        .map(finding -> finding.record().id())
        .items();
  }

  @Test
  void findingsAreGroupedByTheirCauseAndFiltered() {
    Snapshot snapshot = Harness.load(Uploaded.texts(CLAIMS, "id,subject\ntwo,Zoë"));

    assertThat(queue(snapshot).groups())
        .extracting(FindingQueue.Group::rule, FindingQueue.Group::filter, FindingQueue.Group::count)
        .containsExactly(
            tuple("self-derivation", "none", 1L), tuple("shared-origin", "item/visit", 2L));
    assertThat(
            holders(snapshot, new FindingFilter(null, null, null, null, null, null, "item/visit")))
        .containsExactly("one", "two");
    assertThat(holders(snapshot, new FindingFilter(null, null, null, "Zoë", null, null, null)))
        .containsExactly("two");
    assertThat(
            holders(snapshot, new FindingFilter(null, null, null, null, "VISIT zoe", null, null)))
        .containsExactly("two");
    assertThatThrownBy(
            () ->
                holders(
                    snapshot,
                    new FindingFilter("shared-orign", null, null, null, null, null, null)))
        .hasMessageContaining("Did you mean `shared-origin`?");
    assertThatThrownBy(
            () ->
                holders(
                    snapshot, new FindingFilter(null, null, null, null, null, null, "item/vist")))
        .hasMessageContaining("vist");
  }

  @Test
  void markingManyIsAllOrNothingAndARepeatAddsNothing() {
    Snapshot snapshot = Harness.load(Uploaded.texts(CLAIMS));
    List<TriageTrail.Target> all = queue(snapshot).all();

    assertThatThrownBy(() -> queue(snapshot).named(List.of(all.get(0).key(), "0123456789")))
        .hasMessageContaining("0123456789");
    assertThat(STEMMA.triage().markAll(snapshot, all.subList(0, 2), Triage.Status.ACCEPTED, SIGNED))
        .isEqualTo(2);
    assertThat(queue(snapshot).progress()).hasToString("2 of 3 decided");
    assertThat(STEMMA.triage().markAll(snapshot, all, Triage.Status.ACCEPTED, SIGNED)).isEqualTo(1);
    Stream.generate(
            () ->
                STEMMA
                    .sameOrigins()
                    .decide(
                        snapshot,
                        new Ref("item", "a"),
                        new Ref("item", "b"),
                        SameOrigin.Decision.SAME,
                        SIGNED))
        .limit(2)
        .forEach(decision -> {});
    assertThat(STEMMA.deletions().workOn(snapshot).sentence())
        .startsWith("Deleting it also deletes 3 marks and 1 decision.");
  }

  @Test
  void workCarriesOverFromASnapshotInNoStoreAndWhatLapsedCanBeRenewed() {
    Snapshot first = Harness.load(Uploaded.texts(CLAIMS));
    STEMMA.triage().markAll(first, queue(first).all(), Triage.Status.ACCEPTED, SIGNED);
    STEMMA
        .sameOrigins()
        .decide(
            first, new Ref("item", "a"), new Ref("item", "b"), SameOrigin.Decision.SAME, SIGNED);

    assertThatThrownBy(
            () ->
                Harness.load(
                    Uploaded.texts(CLAIMS),
                    new ImportOptions(null, null, first.id(), null, true),
                    Progress.SILENT))
        .isInstanceOf(StrictImportException.class);
    assertThat(STEMMA.snapshots().get(first.id()).store())
        .as("after an import that failed")
        .isNull();

    Snapshot second = follow(first, Uploaded.texts(CLAIMS + "two,supported by,e\nnew,cites,new"));
    assertThat(STEMMA.snapshots().get(first.id()).store()).isNotNull().isEqualTo(second.store());
    assertThat(STEMMA.sameOrigins().decisions(second))
        .singleElement()
        .matches(SameOrigin.Status::standing);
    assertThat(queue(second).progress()).isEqualTo(new FindingQueue.Progress(4, 2, 1));
    assertThat(
            holders(
                second,
                new FindingFilter(null, null, null, null, null, FindingFilter.Age.NEW, null)))
        .containsExactly("new", "two");
    assertThat(
            holders(
                second,
                new FindingFilter(null, null, null, null, null, FindingFilter.Age.LAPSED, null)))
        .containsExactly("two");
    assertThat(STEMMA.trends().of(STEMMA.stores().get(second.store()), PageRequest.ALL))
        .extracting(StoreTrends.Step::added, StoreTrends.Step::gone, StoreTrends.Step::open)
        .containsExactly(tuple(3L, 0L, 0L), tuple(2L, 0L, 2L));

    assertThat(STEMMA.triage().renew(second, queue(second).all(), "kim")).isEqualTo(1);
    assertThat(Harness.findings(second).get(3).triage())
        .extracting(Triage::status, Triage::by, Triage::reason)
        .containsExactly(Triage.Status.ACCEPTED, "kim", "Known.");
  }

  @Test
  void oneCorrectionIsAcceptedAndTheRestOfTheLedgerStands() {
    Snapshot first = Harness.load(evidence("e").with("summary", "Failed."), evidence("f"));
    Map<String, byte[]> rewritten =
        Uploaded.texts(
            Draft.file(
                evidence("e").with("summary", "Passed."), evidence("f").with("summary", "Other.")));
    Snapshot second = follow(first, rewritten);

    Correction correction =
        STEMMA.corrections().accept(second, Harness.findings(second).get(0), SIGNED);
    assertThat(STEMMA.corrections().accept(second, Harness.findings(second).get(0), SIGNED))
        .isEqualTo(correction);
    assertThat(holders(follow(first, rewritten), FindingFilter.NONE)).containsExactly("f");
    STEMMA.deletions().delete(STEMMA.snapshots().get(first.id()));
    assertThat(STEMMA.corrections().in(second.store()))
        .singleElement()
        .extracting(kept -> kept.before().path("summary").asText())
        .isEqualTo("Failed.");
  }
}
