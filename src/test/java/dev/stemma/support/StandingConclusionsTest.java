package dev.stemma.support;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.Marks;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Lists;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Headline;
import dev.stemma.whatif.Summaries;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StandingConclusionsTest {
  private static final DecisionLog.Signature SIGNED = new DecisionLog.Signature("kim", "Known.");

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Draft upholding(String id, String claim, String... evidence) {
    return evaluation(id, claim).with("conclusion", "supported").supportedBy(evidence);
  }

  private static Snapshot table(Snapshot earlier, String... rows) {
    return Harness.load(
            Lists.files(
                "links.csv",
                "from,relation,to\n"
                    + String.join("\n", rows)
                        .replace("+", ",supported by,")
                        .replace(">", ",cites,")),
            new ImportOptions(null, null, earlier == null ? null : earlier.id(), null, false),
            Progress.SILENT)
        .snapshot();
  }

  private static List<StandingConclusion> all(Snapshot snapshot) {
    return StandingConclusions.list(
            STEMMA.support().of(snapshot),
            Selection.of(Selection.Unit.CLAIMS, Figure.ALL),
            STEMMA.triage().marksOn(snapshot),
            PageRequest.ALL)
        .items();
  }

  @Test
  void aClaimPoolsTheEvaluationsThatFindItSupportedAndNoOthers() {
    Snapshot snapshot =
        Harness.load(
            evidence("a"),
            evidence("b"),
            claim("pooled"),
            upholding("p1", "pooled", "a"),
            upholding("p2", "pooled", "b"),
            claim("thin"),
            upholding("t1", "thin", "a"),
            evaluation("t2", "thin").with("conclusion", "insufficient").supportedBy("b"),
            claim("unevaluated"));
    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);

    assertThat(Summaries.of(analysis).tally()).isEqualTo(new Tally(3, 0, 3, 3, 3));
    assertThat(Summaries.of(analysis).byClaim()).isEqualTo(new Tally(2, 0, 1, 1, 1));
    assertThat(Headline.of(analysis).sentence())
        .isEqualTo("1 of 2 claims depends on a single source.");
    assertThat(ExposureRanking.topSources(analysis))
        .extracting(each -> each.record().id(), Exposure::falls, Exposure::byClaim)
        .containsExactly(
            tuple("a", 2, new Exposure.Loss(1, 1, true)),
            tuple("b", 1, new Exposure.Loss(0, 1, true)));
    assertThat(StandingConclusions.by(analysis, Facet.SUBJECT))
        .containsExactly(new StandingConclusions.Breakdown("ida", new Tally(2, 0, 1, 1, 1)));
  }

  @Test
  void aSingleSourceComesBeforeSharingInPartEvenWithOneRecord() {
    Snapshot snapshot =
        table(
            null,
            "sound+e",
            "sound+f",
            "part+a",
            "part+b",
            "part+e",
            "lone+f",
            "copied+a",
            "copied+b",
            "a>s",
            "b>s");

    assertThat(all(snapshot))
        .extracting(StandingConclusion::name, StandingConclusion::inShort)
        .containsExactly(
            tuple("copied", "Both supporting records go back to “s” alone."),
                tuple("lone", "Its only support is “f”."),
            tuple(
                    "part",
                    "It has 3 supporting records, but 2 share “s”, so they count as 2 at most."),
                tuple("sound", "No shared source is recorded among its 2 supporting records."));
  }

  @Test
  void aMarkLastsUntilTheSupportChanges() {
    Snapshot first = table(null, "kept+a", "moved+a", "swapped+b", "b>s");
    List<Ref> three = all(first).stream().map(each -> each.record().ref()).toList();
    STEMMA
        .triage()
        .markAll(
            first,
            StandingConclusions.targets(STEMMA.support().of(first), three),
            Triage.Status.ACCEPTED,
            SIGNED);

    assertThat(all(table(first, "kept+a", "moved+b", "swapped+b", "b>t")))
        .extracting(
            StandingConclusion::name, each -> each.triage() != null, each -> each.lapsed() != null)
        .containsExactly(
            tuple("kept", true, false), tuple("moved", false, true), tuple("swapped", false, true));
  }

  @Test
  void aMisspeltEvaluatorIsRefusedAndDoesNotPassForAnEmptyList() {
    SnapshotAnalysis analysis =
        STEMMA.support().of(Harness.load(evidence("a"), claim("c"), upholding("v", "c", "a")));
    var selection =
        new Selection(
            Selection.Unit.CONCLUSIONS, Figure.ALL, Map.of(Facet.EVALUATOR, "nobody"), null);

    assertThatThrownBy(
            () -> StandingConclusions.list(analysis, selection, Marks.NONE, PageRequest.ALL))
        .hasMessageContaining("Nothing here is `nobody`");
  }

  @Test
  void eachWayOfGrowingWeakerOrStrongerIsTold() {
    Snapshot first =
        table(
            null,
            "same+a",
            "copied+a",
            "copied+b",
            "gone+a",
            "grown+a",
            "retracted+r",
            "retracted+a");
    Snapshot second =
        table(
            first,
            "same+a",
            "copied+a",
            "copied+b",
            "b>a",
            "grown+a",
            "grown+c",
            "fresh+c",
            "retracted+r",
            "retracted+a");
    STEMMA.retractions().retract(second, new Ref("item", "r"), null, SIGNED);

    SupportChanges changes =
        SupportChanges.between(STEMMA.support().of(first), STEMMA.support().of(second));

    assertThat(changes.moved())
        .extracting(
            SupportChanges.Move::name, SupportChanges.Move::weaker, SupportChanges.Move::now)
        .containsExactly(
            tuple("gone", true, "no longer in the records"),
            tuple("retracted", true, "at most 2 separate records, with a retraction"),
            tuple("copied", true, "a single source"),
            tuple("grown", false, "at most 2 separate records"));
    assertThat(changes.sentence())
        .isEqualTo(
            "3 claims grew weaker, and 1 stronger. 1 is new, of which 1 depends on a single"
                + " source.");
  }

  @Test
  void aClaimDoesNotLoseItsSupportWithWhoeverMadeIt() {
    Snapshot snapshot =
        Harness.load(
            evidence("a").source("actor", "author"),
            evidence("b"),
            claim("c").source("actor", "author"),
            upholding("v", "c", "a", "b"));

    assertThat(ExposureRanking.in(STEMMA.support().of(snapshot), ExposureRanking.Part.OTHERS))
        .filteredOn(each -> each.record().id().equals("author"))
        .extracting(Exposure::byClaim)
        .containsExactly(new Exposure.Loss(0, 1, true));
  }

  @Test
  void beingCitedMakesNothingWeaker() {
    Snapshot first = table(null, "A>p", "A>q");

    assertThat(
            SupportChanges.between(
                    STEMMA.support().of(first),
                    STEMMA.support().of(table(first, "A>p", "A>q", "N>A")))
                .moved())
        .isEmpty();
  }
}
