package dev.stemma.reviews;

import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Lists.files;
import static dev.stemma.testing.Lists.ris;
import static dev.stemma.testing.Lists.withDois;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.export.Export;
import dev.stemma.export.ExportRequest;
import dev.stemma.export.OverlapPart;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.RetractionEffects;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From the example's three lists to what an overview of reviews reports. */
class ReviewsTest {
  private static final Ref OVERVIEW = new Ref("overview", "overview");
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("Ida", "Read both.");
  private static final OverlapScope BY_PAPER =
      OverlapScope.WHOLE.counting(OverlapScope.Unit.PAPERS);

  private Snapshot snapshot;

  @BeforeEach
  void importTheExample() {
    Harness.clear();
    snapshot = Harness.load(Uploaded.folder("walking-reviews"));
  }

  private static Overlap.Area area(Snapshot snapshot, OverlapScope scope) {
    return OverlapFinder.of(STEMMA.support().of(snapshot, OVERVIEW), scope).area();
  }

  private static List<DoubtfulPair> open(Snapshot snapshot) {
    return DoubtfulPairs.open(STEMMA.support().of(snapshot));
  }

  private void decide(DoubtfulPair pair, SameOrigin.Decision decision) {
    STEMMA.sameOrigins().decide(snapshot, pair.one(), pair.other(), decision, SIGNED);
  }

  private static OverlapScope only(List<String> members, List<String> items, String... tags) {
    return new OverlapScope(
        null, OverlapScope.Unit.STUDIES, members, items, List.of(tags), OverlapScope.Order.NAME);
  }

  @Test
  void aCopyChangesBothCountsAndASecondReportOnlyThatOfStudies() {
    assertThat(area(snapshot, BY_PAPER)).isEqualTo(new Overlap.Area(3, 14, 19, 0));
    assertThat(area(snapshot, OverlapScope.WHOLE)).isEqualTo(new Overlap.Area(3, 13, 18, 0));
    List<DoubtfulPair> pairs = open(snapshot);
    assertThat(pairs)
        .extracting(pair -> pair.one().id(), DoubtfulPair::trial)
        .containsExactly(
            tuple("10.5555/walk.104", null),
            tuple("10.5555/walk.108", null),
            tuple("10.5555/walk.105", "NCT09990001"));

    decide(pairs.get(0), SameOrigin.Decision.COPY);
    decide(pairs.get(1), SameOrigin.Decision.DIFFERENT);
    decide(pairs.get(2), SameOrigin.Decision.SAME);

    assertThat(open(snapshot)).isEmpty();
    assertThat(area(snapshot, BY_PAPER)).isEqualTo(new Overlap.Area(3, 13, 19, 0));
    assertThat(area(snapshot, OverlapScope.WHOLE)).isEqualTo(new Overlap.Area(3, 11, 18, 0));
    assertThat(
            Harness.text(
                STEMMA.exports().overlap(snapshot, OVERVIEW, BY_PAPER, OverlapPart.METHODS, false)))
        .contains(
            "By paper, the CCA was 23.1% (very high; N = 19, r = 13, c = 3); by study, it was"
                + " 31.8%",
            "1 pair to be one paper, 1 pair to be reports of one study, 1 pair to be different",
            "the study of 2 of 13 papers",
            "Of the included papers and their studies, 1 is marked as retracted")
        .doesNotContain("not yet judged");

    decide(pairs.get(1), SameOrigin.Decision.WITHDRAWN);
    assertThat(open(snapshot)).containsExactly(pairs.get(1));
  }

  @Test
  void decisionsAndRetractionsHoldInTheNextSnapshot() {
    Ref paper = new Ref("item", "10.5555/walk.110");
    decide(open(snapshot).get(1), SameOrigin.Decision.DIFFERENT);
    STEMMA.retractions().retract(snapshot, paper, "2024-03-31", SIGNED);
    Map<String, byte[]> files = Uploaded.folder("walking-reviews");
    files.putAll(files("walking-reviews/Damson 2025.ris", withDois("walk.110")));

    Snapshot next =
        Harness.load(
                files, new ImportOptions(null, null, snapshot.id(), null, false), Progress.SILENT)
            .snapshot();

    assertThat(open(next)).hasSize(2);
    assertThat(
            RetractionEffects.in(STEMMA.support().of(next))
                .restingOf(new Ref("item", "Damson 2025")))
        .hasValueSatisfying(resting -> assertThat(resting.fate()).isEqualTo(Fate.FALLS));
    assertThat(STEMMA.summaries().of(next).retracted()).isEqualTo(2);
    STEMMA.retractions().withdraw(next, paper, SIGNED);
    assertThat(STEMMA.summaries().of(next).retracted()).isEqualTo(1);
    assertThatThrownBy(
            () -> STEMMA.retractions().withdraw(next, new Ref("item", "10.5555/walk.107"), SIGNED))
        .hasMessageContaining("If its files say so");
  }

  @Test
  void decisionsFollowAPaperThatGainsItsDoi() {
    Snapshot first = Harness.load(files("A.ris", ris("PM 7") + ris("TI Walking", "PY 2012")));
    Stream.of("pmid:7", "Walking (2012)")
        .forEach(id -> STEMMA.retractions().retract(first, new Ref("item", id), null, SIGNED));
    STEMMA
        .sameOrigins()
        .decide(
            first,
            new Ref("item", "pmid:7"),
            new Ref("item", "Walking (2012)"),
            SameOrigin.Decision.SAME,
            SIGNED);

    Snapshot next =
        Harness.load(
                files(
                    "A.ris",
                    ris("PM 7", "DO 10.5555/a") + ris("TI Walking.", "PY 2012", "DO 10.5555/b")),
                new ImportOptions(null, null, first.id(), null, false),
                Progress.SILENT)
            .snapshot();

    assertThat(RetractionEffects.in(STEMMA.support().of(next)).retracted())
        .extracting(each -> each.record().id())
        .containsExactly("10.5555/a", "10.5555/b");
    assertThat(STEMMA.sameOrigins().decisions(next))
        .singleElement()
        .matches(SameOrigin.Status::standing);
    STEMMA.retractions().withdraw(next, STEMMA.records().resolveTyped(next, "pmid:7"), SIGNED);
    assertThat(STEMMA.summaries().of(next).retracted()).isEqualTo(1);
  }

  @Test
  void papersOfOneStudyJoinTheirTrialsAndKeepTheirOutcomes() {
    Snapshot lists =
        Harness.load(
            files(
                "A.ris",
                ris("DO 10.5555/p", "NS Smith 2019") + withDois("x"),
                "B.ris",
                ris("DO 10.5555/q", "NS Smith 2019a") + withDois("y"),
                "items.csv",
                "id,outcome\n10.5555/p,sleep\n10.5555/q,pain\n10.5555/y,sleep"));

    STEMMA
        .sameOrigins()
        .decide(
            lists,
            new Ref("item", "10.5555/p"),
            new Ref("item", "10.5555/q"),
            SameOrigin.Decision.SAME,
            SIGNED);

    assertThat(area(lists, OverlapScope.WHOLE)).isEqualTo(new Overlap.Area(2, 3, 4, 0));
    assertThat(area(lists, only(List.of(), List.of(), "outcome: sleep")))
        .isEqualTo(new Overlap.Area(2, 2, 2, 0));
    assertThat(area(lists, only(List.of(), List.of(), "Outcome:Sleep", "outcome: pain")))
        .isEqualTo(new Overlap.Area(2, 2, 3, 0));
    STEMMA.retractions().retract(lists, new Ref("item", "10.5555/p"), null, SIGNED);
    assertThat(RetractionEffects.in(STEMMA.support().of(lists)).resting())
        .extracting(each -> each.record().id())
        .containsExactly("A", "overview");
  }

  @Test
  void aRetractionInAnyFormatHasTheFatesOfItsWhatIf() {
    for (String example :
        List.of(
            "five-witnesses",
            "flood-forecast",
            "garden-memory",
            "coffee-claim",
            "helpdesk-recall")) {
      Snapshot other = Harness.load(Uploaded.folder(example));
      Ref source = ExposureRanking.in(STEMMA.support().of(other)).get(0).record().ref();
      STEMMA.retractions().retract(other, source, null, SIGNED);

      RetractionEffects effects = RetractionEffects.in(STEMMA.support().of(other));
      List<Ref> retracted = effects.retracted().stream().map(Retraction::record).toList();
      WhatIfResult.Counts counts =
          WhatIfAnalysis.of(STEMMA.support().of(other), retracted).counts();
      assertThat((long) STEMMA.summaries().of(other).onRetracted())
          .as(example)
          .isPositive()
          .isEqualTo(counts.falls() + counts.weakened());
      assertThat(effects.resting())
          .allSatisfy(resting -> assertThat(resting.on()).isNotEmpty().isSubsetOf(retracted));
      assertThat(
              Harness.text(STEMMA.exports().prepare(other, Harness.request(ExportRequest.As.HTML))))
          .contains("is retracted. Read both.", "rests on 1 retracted record");
    }
  }

  @Test
  void theOverlapOfAChoiceIsThatOfThoseFilesAlone() {
    assertThat(area(snapshot, only(List.of(), List.of(), "outcome: mood")))
        .isEqualTo(new Overlap.Area(3, 7, 8, 0));
    assertThat(area(snapshot, only(List.of(), List.of("10.5555/walk.107", "10.5555/walk.103"))))
        .isEqualTo(new Overlap.Area(2, 2, 3, 0));
    assertThatThrownBy(() -> area(snapshot, only(List.of(), List.of(), "outcome: pain")))
        .hasMessageContaining("`outcome: mood`");
  }

  @ParameterizedTest
  @ValueSource(strings = {"walking-reviews", "exercise-reviews"})
  void leavingOneOutIsChoosingTheOthers(String example) {
    Snapshot reviews = Harness.load(Uploaded.folder(example));
    Overlap overlap = OverlapFinder.of(STEMMA.support().of(reviews, OVERVIEW), OverlapScope.WHOLE);

    assertThat(overlap.figures().byMember())
        .isNotEmpty()
        .allSatisfy(
            share ->
                assertThat(share.without())
                    .isEqualTo(
                        area(
                            reviews,
                            only(
                                overlap.members().stream()
                                    .filter(other -> !other.equals(share.member()))
                                    .map(Ref::id)
                                    .toList(),
                                List.of()))));
  }

  @ParameterizedTest
  @CsvSource({
    "walking-reviews, MATRIX, STUDIES",
    "walking-reviews, XLSX, PAPERS",
    "exercise-reviews, MATRIX, PAPERS",
    "exercise-reviews, XLSX, STUDIES"
  })
  void theMatrixImportsAgainWithTheSameOverlap(
      String example, OverlapPart part, OverlapScope.Unit unit) throws IOException {
    decide(open(snapshot).get(0), SameOrigin.Decision.COPY);
    Snapshot reviews = Harness.load(Uploaded.folder(example));
    OverlapScope scope = OverlapScope.WHOLE.counting(unit);
    Export matrix = STEMMA.exports().overlap(reviews, OVERVIEW, scope, part, false);
    var bytes = new ByteArrayOutputStream();
    matrix.writeTo(bytes);

    Snapshot again = Harness.load(Map.of(matrix.fileName(), bytes.toByteArray()));

    assertThat(area(again, OverlapScope.WHOLE)).isEqualTo(area(reviews, scope));
    assertThat(again.openInReading()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"105, slight", "106, moderate", "110, moderate", "115, high", "116, very high"})
  void aBandEndsAtItsBound(int inclusions, String band) {
    assertThat(new Overlap.Area(2, 100, inclusions, 0).band()).isEqualTo(band);
  }
}
