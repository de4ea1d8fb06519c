package dev.stemma.support;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Harness;
import dev.stemma.util.PageRequest;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.WhatIfAnalysis;
import dev.stemma.whatif.WhatIfResult;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SnapshotAnalysisTest {
  private static final DecisionLog.Signature SIGNED =
      new DecisionLog.Signature("ida", "One study.");
  private static final Ref TAPE = new Ref("artifact", "Tape-07");
  private static final Ref COPY = new Ref("external_record", "tape_7");

  private Snapshot snapshot;

  @BeforeEach
  void loadOneOfEverything() {
    Harness.clear();
    snapshot =
        load(
            evidence("a").source("artifact", TAPE.id()).with("payload_refs", List.of("x.mp4")),
            evidence("b").from("a"),
            evidence("against").from("a"),
            evidence("other")
                .source("external_record", COPY.id())
                .with("payload_refs", List.of("x.mp4")),
            evidence("his").about("bo").source("artifact", TAPE.id()).source("artifact", "tape-8"),
            claim("c"),
            claim("unread"),
            evaluation("thin", "c").supportedBy("a", "b").with("conclusion", "supported"),
            evaluation("split", "c")
                .supportedBy("b", "other")
                .assessing("contradicts", "a")
                .with("conclusion", "mixed")
                .with("conflict_status", "unresolved")
                .with("evaluator_ref/ref", "guest"));
  }

  private SnapshotAnalysis analysis() {
    return STEMMA.support().of(snapshot);
  }

  private Stream<String> listed(
      DoubleCount.Show show, String conclusion, String policy, String evaluator, String concept) {
    return DoubleCounts.in(analysis())
        .matching(new DoubleCount.Filter(show, null, "ida", conclusion, policy, evaluator, concept))
        .stream()
        .map(row -> row.record().id());
  }

  @Test
  void theListOpensOnSupportedConclusionsThatCountAsOneLine() {
    assertThat(listed(null, null, null, null, null)).containsExactly("thin");
    assertThat(listed(DoubleCount.Show.ALL, null, "wood:review", null, "wood:joints@1"))
        .containsExactly("thin", "split");
    assertThat(listed(null, "mixed", null, "guest", null)).containsExactly("split");
    assertThatThrownBy(() -> listed(null, "suported", null, null, null))
        .hasMessageContaining("Did you mean `supported`?");
    assertThat(listed(null, "supported", null, "guest", null)).isEmpty();
    assertThatThrownBy(() -> listed(DoubleCount.Show.ALL, null, "wood:rev", null, null))
        .hasMessageContaining("Did you mean `wood:review`?");
  }

  @Test
  void anOriginThatFeedsBothSidesIsPointedOut() {
    assertThat(
            DoubleCounts.in(analysis())
                .matching(
                    new DoubleCount.Filter(null, "evaluation", null, "mixed", null, null, null)))
        .singleElement()
        .satisfies(
            row -> {
              assertThat(row.support()).isEqualTo(new SupportCount(2, 2, 2, true));
              assertThat(row.onBothSides()).containsExactly(TAPE);
            });
  }

  @Test
  void claimsAreListedForEachConcern() {
    assertThat(ClaimConcern.in(analysis(), null, null))
        .extracting(each -> each.record().id() + " " + each.concern())
        .containsExactly("c shared-origin", "c disagreement", "c both-ways", "unread unevaluated");
    assertThat(
            STEMMA
                .support()
                .of(snapshot, new Ref("claim", "c"))
                .acrossEvaluations(PageRequest.ALL)
                .shared()
                .sentence())
        .isEqualTo(
            "2 evaluations weigh this. Both draw on “Tape-07”, so they count as at most 1"
                + " line, though they would not all fall with it.");
  }

  @Test
  void sourcesAreOrderedByWhatRestsOnThemAndShowTheirSubjects() {
    assertThat(ExposureRanking.usesOfSources(analysis(), false))
        .extracting(source -> source.origin().id(), SourceUse::conclusions)
        .containsExactly(tuple("Tape-07", 2), tuple("tape_7", 1), tuple("tape-8", 0));

    assertThat(ExposureRanking.usesOfSources(analysis(), true))
        .singleElement()
        .extracting(SourceUse::subjects)
        .isEqualTo(List.of("bo", "ida"));
  }

  @Test
  void whatMembersHaveInCommonBesidesOriginsIsAHint() {
    assertThat(
            STEMMA
                .support()
                .of(snapshot, new Ref("evaluation", "split"))
                .sharedOrigins(null)
                .hints())
        .extracting(hint -> hint.kind() + " " + hint.value())
        .containsExactly("actor tutor", "payload x.mp4");
  }

  @Test
  void lookAlikesAreOnlySuggestedAndADecisionChangesCountsButNoFinding() {
    List<Finding> findings = Harness.findings(snapshot);
    Supplier<String> sentence =
        () ->
            STEMMA
                .support()
                .of(snapshot, new Ref("evaluation", "split"))
                .sharedOrigins(Bearing.SUPPORTS)
                .sentence();
    assertThat(SimilarOrigins.in(analysis()))
        .containsExactly(new SimilarOrigins(List.of(TAPE, COPY)));
    assertThat(sentence.get())
        .isEqualTo("2 records support this. No shared source is recorded among them.");

    STEMMA.sameOrigins().decide(snapshot, COPY, TAPE, SameOrigin.Decision.SAME, SIGNED);
    assertThat(sentence.get())
        .contains(
            "With the same-origin decisions, both rest on “Tape-07” = “tape_7” alone, so they count"
                + " as at most 1 line");
    assertThat(SimilarOrigins.in(analysis())).isEmpty();
    assertThat(Harness.findings(snapshot)).isEqualTo(findings);

    STEMMA.sameOrigins().decide(snapshot, TAPE, COPY, SameOrigin.Decision.WITHDRAWN, SIGNED);
    assertThat(sentence.get()).doesNotContain("decisions");
    assertThat(STEMMA.sameOrigins().decisions(snapshot))
        .extracting(each -> each.entry().decision())
        .containsExactly(SameOrigin.Decision.SAME, SameOrigin.Decision.WITHDRAWN);
  }

  @Test
  void conclusionsAndRecordsOfTwoSubjectsCannotBeCalledOne() {
    Map.of(
            new Ref("evaluation", "thin"),
            "is a conclusion",
            new Ref("claim", "c"),
            "is a conclusion",
            new Ref("actor", "tutor"),
            "an actor or a system",
            new Ref("evidence", "his"),
            "different subjects")
        .forEach(
            (other, objection) ->
                assertThatThrownBy(
                        () ->
                            STEMMA
                                .sameOrigins()
                                .decide(
                                    snapshot,
                                    new Ref("evidence", "b"),
                                    other,
                                    SameOrigin.Decision.SAME,
                                    SIGNED))
                    .hasMessageContaining(objection));
    assertThatThrownBy(
            () ->
                STEMMA
                    .sameOrigins()
                    .decide(snapshot, TAPE, COPY, SameOrigin.Decision.WITHDRAWN, SIGNED))
        .hasMessageContaining("No decision stands");
  }

  @Test
  void doubtingAnActorDoubtsWhatIsPutDownToThem() {
    assertThat(
            WhatIfAnalysis.of(STEMMA.support().of(snapshot), List.of(new Ref("actor", "tutor")))
                .counts())
        .isEqualTo(new WhatIfResult.Counts(1, 0, 2));
  }

  @Test
  void doubtingAnEvaluationLeavesItsClaimWhatTheOthersOffer() {
    assertThat(
            WhatIfAnalysis.of(
                    STEMMA.support().of(snapshot), List.of(new Ref("evaluation", "split")))
                .claims()
                .affected())
        .singleElement()
        .satisfies(
            claim ->
                assertThat(claim.byReliance().get(0).records())
                    .extracting(Ref::id)
                    .containsExactly("a", "b"));
  }
}
