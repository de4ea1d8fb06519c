package dev.stemma.origins;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.model.Bearing;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import dev.stemma.snapshots.Journal;
import dev.stemma.testing.Harness;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SurveyTest {
  private static final Journal.Signature SIGNED = new Journal.Signature("ida", "One study.");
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

  private Survey survey() {
    return STEMMA.surveys().of(snapshot);
  }

  private Stream<String> listed(
      DoubleCount.Show show, String conclusion, String policy, String evaluator, String concept) {
    return survey()
        .doubleCounts(
            new DoubleCount.Filter(show, null, "ida", conclusion, policy, evaluator, concept))
        .stream()
        .map(row -> row.record().id());
  }

  @Test
  void theListOpensOnSupportedConclusionsThatCountAsOneLine() {
    assertThat(listed(null, null, null, null, null)).containsExactly("thin");
    assertThat(listed(DoubleCount.Show.ALL, null, "wood:review", null, "wood:joints@1"))
        .containsExactly("c", "thin", "split");
    assertThat(listed(null, "mixed", null, "guest", null)).containsExactly("c", "split");
    assertThatThrownBy(() -> listed(null, "suported", null, null, null))
        .hasMessageContaining("Did you mean `supported`?");
    assertThat(listed(null, "supported", null, "guest", null)).isEmpty();
    assertThat(listed(DoubleCount.Show.ALL, null, "wood:rev", null, null)).isEmpty();
  }

  @Test
  void anOriginThatFeedsBothSidesIsPointedOut() {
    assertThat(
            survey()
                .doubleCounts(
                    new DoubleCount.Filter(null, "evaluation", null, "mixed", null, null, null)))
        .singleElement()
        .satisfies(
            row -> {
              assertThat(row.support()).isEqualTo(new Count(2, 2, 2));
              assertThat(row.onBothSides()).containsExactly(TAPE, new Ref("evidence", "a"));
            });
  }

  @Test
  void claimsAreListedForEachConcern() {
    assertThat(survey().claims(null, null))
        .extracting(each -> each.record().id() + " " + each.concern())
        .containsExactly("c shared-origin", "c disagreement", "c both-ways", "unread unevaluated");
    assertThat(
            STEMMA
                .origins()
                .acrossEvaluations(snapshot, new Ref("claim", "c"), Window.ALL)
                .shared()
                .sentence())
        .isEqualTo("These 2 evaluations count as at most 1 line.");
  }

  @Test
  void sourcesAreOrderedByWhatRestsOnThemAndShowTheirSubjects() {
    assertThat(survey().sources(false))
        .extracting(source -> source.origin().id(), SourceUse::conclusions)
        .containsExactly(
            tuple("Tape-07", 2),
            tuple("a", 2),
            tuple("other", 1),
            tuple("tape_7", 1),
            tuple("tape-8", 0));
    assertThat(survey().sources(true))
        .singleElement()
        .extracting(SourceUse::subjects)
        .isEqualTo(List.of("bo", "ida"));
  }

  @Test
  void whatMembersHaveInCommonBesidesOriginsIsAHint() {
    assertThat(STEMMA.origins().shared(snapshot, new Ref("evaluation", "split"), null).hints())
        .extracting(hint -> hint.kind() + " " + hint.value())
        .containsExactly("actor tutor", "payload x.mp4");
  }

  @Test
  void lookAlikesAreOnlySuggestedAndADecisionChangesCountsButNoFinding() {
    List<Finding> findings = Harness.findings(snapshot);
    Supplier<String> sentence =
        () ->
            STEMMA
                .origins()
                .shared(snapshot, new Ref("evaluation", "split"), Bearing.SUPPORTS)
                .sentence();
    assertThat(survey().lookAlikes()).containsExactly(new LookAlikes(List.of(TAPE, COPY)));
    assertThat(sentence.get())
        .isEqualTo("No shared source is recorded among these 2 supporting records.");

    STEMMA.sameOrigins().declare(snapshot, COPY, TAPE, SIGNED);
    assertThat(sentence.get())
        .endsWith("With the same-origin decisions, they count as at most 1 line.");
    assertThat(survey().lookAlikes()).isEmpty();
    assertThat(Harness.findings(snapshot)).isEqualTo(findings);

    STEMMA.sameOrigins().withdraw(snapshot, TAPE, COPY, SIGNED);
    assertThat(sentence.get()).doesNotContain("decisions");
    assertThat(STEMMA.sameOrigins().trail(snapshot))
        .extracting(SameOrigin::withdrawn)
        .containsExactly(false, true);
  }

  @Test
  void onlyOriginsCanBeCalledOne() {
    for (Ref notAnOrigin :
        List.of(
            new Ref("evidence", "b"), new Ref("actor", "tutor"), new Ref("evaluation", "thin"))) {
      assertThatThrownBy(() -> STEMMA.sameOrigins().declare(snapshot, TAPE, notAnOrigin, SIGNED))
          .hasMessageContaining("is no origin");
    }
    assertThatThrownBy(() -> STEMMA.sameOrigins().withdraw(snapshot, TAPE, COPY, SIGNED))
        .hasMessageContaining("No decision stands");
  }

  @Test
  void doubtingAnActorDoubtsWhatIsPutDownToThem() {
    assertThat(STEMMA.surveys().whatIf(snapshot, List.of(new Ref("actor", "tutor"))).counts())
        .isEqualTo(new WhatIf.Counts(3, 0, 2));
  }

  @Test
  void doubtingAnEvaluationLeavesItsClaimWhatTheOthersOffer() {
    assertThat(
            STEMMA
                .surveys()
                .whatIf(snapshot, List.of(new Ref("evaluation", "split")))
                .with(WhatIf.Effect.KEEPS_SOME_SUPPORT))
        .singleElement()
        .satisfies(
            claim ->
                assertThat(claim.byReliance().get(0).records())
                    .extracting(Ref::id)
                    .containsExactly("a", "b"));
  }
}
