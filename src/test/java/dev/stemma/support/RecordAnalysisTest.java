package dev.stemma.support;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static dev.stemma.testing.Harness.load;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.HistoryDraft;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordAnalysisTest {

  private static final Ref REVIEW = new Ref("evaluation", "v");

  private static SharedOrigins ofSupports(Draft a, Draft b, Draft... others) {
    List<Draft> records =
        new ArrayList<>(
            List.of(a, b, claim("c"), evaluation("v", "c").supportedBy(a.id(), b.id())));
    records.addAll(List.of(others));
    return STEMMA.support().of(load(records), REVIEW).sharedOrigins(null);
  }

  @Test
  void theFiveWitnessesCountAsTwoLines() {
    Snapshot example =
        load(
                Uploaded.texts(Uploaded.example("five-witnesses/records.json")),
                ImportOptions.DEFAULTS,
                Progress.SILENT)
            .snapshot();

    assertThat(
            STEMMA.support().of(example, new Ref("evaluation", "panel-review")).sections().sides())
        .map(RecordAnalysis.Explained::shared)
        .singleElement()
        .satisfies(
            shared -> {
              assertThat(shared.sentence())
                  .isEqualTo(
                      "5 records support this. They count as at most 2 separate lines: 3 draw on"
                          + " “site-visit-note” (Søren Dahl watched Marta Wójcik weld one"
                          + " six-inch…) and 2 on “northgate:test-4471”.");
              assertThat(shared.groups())
                  .extracting(group -> group.members().size())
                  .containsExactly(3, 2);
            });
  }

  @Test
  void aCommonActorMakesNoGroup() {
    SharedOrigins shared = ofSupports(evidence("a").source("artifact", "tape"), evidence("b"));

    assertThat(shared.sentence())
        .isEqualTo("2 records concern this. No shared source is recorded among them.");
    assertThat(shared.withoutSource()).isEqualTo(1);
  }

  @Test
  void aRootAndTheSourcesNamedOnTheWayAreAllOrigins() {
    SharedOrigins shared =
        ofSupports(
            evidence("a").from("mid"),
            evidence("b").from("mid"),
            evidence("mid").from("root").source("artifact", "tape"),
            evidence("root"));

    assertThat(shared.groups().get(0).origins())
        .containsExactly(new Ref("artifact", "tape"), new Ref("evidence", "root"));
  }

  @Test
  void aMissingParentIsAnOrigin() {
    assertThat(
            ofSupports(evidence("a").from("gone"), evidence("b").from("gone"))
                .groups()
                .get(0)
                .origins())
        .containsExactly(new Ref("evidence", "gone"));
  }

  @Test
  void aLoopIsAnOriginOnlyIfNoLinkLeavesIt() {
    assertThat(
            ofSupports(evidence("a").from("b"), evidence("b").from("a"))
                .groups()
                .get(0)
                .onlyLoops())
        .isTrue();
    assertThat(
            ofSupports(evidence("a").from("b"), evidence("b").from("a", "root"), evidence("root"))
                .groups()
                .get(0)
                .origins())
        .extracting(Ref::id)
        .containsExactly("root");
  }

  @Test
  void aClaimsSourcesNeverCount() {
    assertThat(
            ofSupports(
                    evidence("a").source("claim", "x"),
                    evidence("b").source("artifact", "tape"),
                    claim("x").source("artifact", "tape"))
                .groups())
        .isEmpty();
  }

  @Test
  void aClaimHasTheMembersOfAllItsEvaluations() {
    Snapshot snapshot =
        load(
            evidence("a"),
            evidence("b").from("a"),
            claim("c"),
            evaluation("v", "c").supportedBy("a"),
            evaluation("w", "c").assessing("contradicts", "b"));

    assertThat(STEMMA.support().of(snapshot, new Ref("claim", "c")).sharedOrigins(null).groups())
        .hasSize(1);
    assertThat(
            STEMMA
                .support()
                .of(snapshot, new Ref("claim", "c"))
                .sharedOrigins(Bearing.SUPPORTS)
                .members())
        .isEqualTo(1);
  }

  @Test
  void manyMembersOnALongChainAreTracedInRounds() {
    List<Draft> records = new ArrayList<>(List.of(evidence("n0"), claim("c")));
    IntStream.rangeClosed(1, 700).forEach(i -> records.add(evidence("n" + i).from("n" + (i - 1))));
    IntStream.range(0, 600).forEach(i -> records.add(evidence("m" + i).from("n700")));
    records.add(
        evaluation("v", "c")
            .supportedBy(IntStream.range(0, 600).mapToObj(i -> "m" + i).toArray(String[]::new)));

    assertThat(STEMMA.support().of(load(records), REVIEW).sharedOrigins(null).groups())
        .singleElement()
        .satisfies(
            group -> {
              assertThat(group.origins()).containsExactly(new Ref("evidence", "n0"));
              assertThat(group.members()).hasSize(600);
            });
  }

  @Test
  void aBasisOrACitationIsTracedThroughTheConclusionsThatItNames() {
    Snapshot snapshot =
        load(
            evidence("e"),
            evidence("aside"),
            claim("c"),
            evaluation("v", "c").supportedBy("e").assessing("not_relevant", "aside"),
            HistoryDraft.achievement("a")
                .basis("evidence_record", "e")
                .basis("evidence_record", "aside")
                .basis("claim_evaluation", "v"),
            HistoryDraft.milestone("m").basis("achievement_instance", "a"),
            HistoryDraft.milestone("n").basis("evidence_record", "e"),
            HistoryDraft.milestone("o"),
            HistoryDraft.legend("l").entry("m").entry("n", "o"));

    assertThat(
            STEMMA.support().of(snapshot, new Ref("achievement", "a")).sharedOrigins(null).groups())
        .singleElement()
        .satisfies(
            group -> assertThat(group.members()).extracting(Ref::id).containsExactly("v", "e"));
    assertThat(STEMMA.support().of(snapshot, new Ref("legend", "l")).sharedOrigins(null).sentence())
        .isEqualTo(
            "3 records concern this. They count as at most 2 separate lines: 2 draw on “e” (Built a"
                + " stool).");
  }

  @Test
  void ofTwoPlacesWhereMembersMeetTheNearerIsNamed() {
    Snapshot snapshot =
        load(
            evidence("m").from("z", "m1"),
            evidence("n").from("z", "n1"),
            evidence("m1").from("a"),
            evidence("n1").from("a"),
            evidence("a"),
            evidence("z"),
            claim("c"),
            evaluation("v", "c").supportedBy("m", "n"));

    assertThat(
            STEMMA
                .support()
                .of(snapshot, REVIEW)
                .explain(null, PageRequest.ALL)
                .why()
                .get(0)
                .meetsAt()
                .id())
        .isEqualTo("z");
  }
}
