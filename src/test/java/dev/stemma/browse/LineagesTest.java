package dev.stemma.browse;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LineagesTest {
  private static final Lineages LINEAGES = Harness.STEMMA.lineages();
  private static final Ref COPY = new Ref("evidence", "copy");

  private final Snapshot snapshot =
      Harness.load(
          evidence("root").source("artifact", "tape"),
          evidence("copy").from("root"),
          evidence("sibling").from("root"),
          claim("c"),
          claim("lonely"),
          evaluation("v", "c").supportedBy("copy"));

  private static Stream<String> ids(Subgraph graph) {
    return graph.nodes().stream().map(RecordSummary::id);
  }

  @Test
  void lineageGoesUpAndDownButNotSideways() {
    assertThat(ids(LINEAGES.lineage(snapshot, COPY, Lineages.Depth.UNLIMITED, 100)))
        .containsExactly("copy", "tutor", "v", "root", "tape");
    assertThat(ids(LINEAGES.lineage(snapshot, COPY, new Lineages.Depth(0, 1), 100)))
        .containsExactly("copy", "v");
  }

  @Test
  void aLimitKeepsTheNearestAndSaysSo() {
    Subgraph graph = LINEAGES.lineage(snapshot, COPY, Lineages.Depth.UNLIMITED, 4);

    assertThat(ids(graph)).doesNotContain("tape");
    assertThat(graph.edges()).noneMatch(edge -> edge.to().id().equals("tape"));
    assertThat(List.of(graph.total(), graph.truncated())).containsExactly(5L, true);
  }

  @Test
  void impactIsAllThatRestsOnASource() {
    assertThat(LINEAGES.impact(snapshot, new Ref("artifact", "tape"), PageRequest.ALL).items())
        .extracting(RecordSummary::id)
        .containsExactly("v", "copy", "root", "sibling");
  }

  @Test
  void aClaimsSupportRunsThroughItsEvaluationsToTheOrigins() {
    Subgraph support = LINEAGES.support(snapshot, new Ref("claim", "c"), 100);

    assertThat(ids(support)).containsExactly("c", "v", "copy", "root", "tape");
    assertThat(support.edges())
        .filteredOn(edge -> edge.type() == LinkType.ASSESSES)
        .singleElement()
        .satisfies(edge -> assertThat(edge.properties()).containsEntry("bearing", "supports"));
    assertThat(ids(LINEAGES.support(snapshot, new Ref("claim", "lonely"), 100)))
        .containsExactly("lonely");
  }

  @Test
  void aRecordThatIsNotThereIsAnErrorAndNotAnEmptyGraph() {
    assertThatThrownBy(
            () -> LINEAGES.lineage(snapshot, new Ref("claim", "copy"), Lineages.Depth.UNLIMITED, 1))
        .hasMessageContaining("Did you mean the evidence");
  }

  @Test
  void sixtyStackedDiamondsAreWalkedByRecord() {
    List<Draft> ladder =
        new ArrayList<>(
            List.of(evidence("j0"), claim("c"), evaluation("v", "c").supportedBy("j60", "l30")));
    for (int i = 1; i <= 60; i++) {
      ladder.addAll(
          List.of(
              evidence("l" + i).from("j" + (i - 1)),
              evidence("r" + i).from("j" + (i - 1)),
              evidence("j" + i).from("l" + i, "r" + i)));
    }
    Snapshot diamonds = Harness.load(ladder);

    assertThat(
            LINEAGES
                .lineage(diamonds, new Ref("evidence", "j30"), Lineages.Depth.UNLIMITED, 10)
                .total())
        .isEqualTo(183);
    assertThat(
            Harness.STEMMA
                .support()
                .of(diamonds, new Ref("claim", "c"))
                .sharedOrigins(null)
                .atMost())
        .isEqualTo(1);
  }
}
