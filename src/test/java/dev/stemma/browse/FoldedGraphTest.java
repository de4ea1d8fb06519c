package dev.stemma.browse;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FoldedGraphTest {
  private static final Lineages LINEAGES = Harness.STEMMA.lineages();

  private static Ref node(int number) {
    return new Ref("evidence", "n" + number);
  }

  private static Snapshot withParents(int size, IntUnaryOperator parent) {
    return Harness.load(
        IntStream.range(0, size)
            .mapToObj(
                i -> i == 0 ? evidence("n0") : evidence("n" + i).from("n" + parent.applyAsInt(i)))
            .toList());
  }

  private static FoldedGraph outline(
      Snapshot snapshot, Ref focus, Direction direction, Ref... opened) {
    return LINEAGES.outline(
        snapshot,
        new FoldedGraph.View(
            focus,
            false,
            Map.of(direction, List.of(opened)),
            List.of(),
            List.of(),
            Set.of(LinkType.ATTRIBUTED_TO),
            false),
        FoldedGraph.Pins.NONE);
  }

  @Test
  void aWideFanIsFoldedAndOpensBitByBitUntilAllIsShown() {
    Snapshot star = withParents(201, child -> 0);

    assertThat(outline(star, node(0), Direction.DOWN).folds())
        .containsExactly(new FoldedGraph.Fold(node(0), Direction.DOWN, 195, null));
    assertThat(outline(star, node(0), Direction.DOWN, node(0)).folds())
        .extracting(FoldedGraph.Fold::count)
        .containsExactly(95L);
    assertThat(outline(star, node(0), Direction.DOWN, node(0), node(0)))
        .satisfies(
            all -> {
              assertThat(all.nodes()).hasSize(201);
              assertThat(all.folds()).isEmpty();
            });
  }

  @Test
  void aLongChainIsFoldedBetweenItsEnds() {
    Snapshot chain = withParents(100, child -> child - 1);

    assertThat(outline(chain, node(99), Direction.UP).folds())
        .containsExactly(new FoldedGraph.Fold(node(97), Direction.UP, 96, node(0)));
    assertThat(outline(chain, node(99), Direction.UP, node(97)).folds())
        .containsExactly(new FoldedGraph.Fold(node(93), Direction.UP, 92, node(0)));
    assertThat(outline(chain, node(99), Direction.UP).nodes())
        .extracting(RecordSummary::ref)
        .contains(node(0));
  }

  @Test
  void aSmallLineageIsWholeAndAStepGoesSideways() {
    Snapshot snapshot =
        Harness.load(
            evidence("n0"),
            evidence("n1").from("n0"),
            evidence("n2").from("n0"),
            claim("c"),
            evaluation("v", "c").supportedBy("n1"));

    FoldedGraph whole =
        LINEAGES.outline(snapshot, FoldedGraph.View.of(node(1), false), FoldedGraph.Pins.NONE);

    assertThat(whole.edges())
        .isEqualTo(LINEAGES.lineage(snapshot, node(1), Lineages.Depth.UNLIMITED, 100).edges());
    assertThat(whole.folds()).isEmpty();
    assertThat(
            LINEAGES
                .outline(
                    snapshot,
                    new FoldedGraph.View(
                        node(1), false, Map.of(), List.of(node(0)), List.of(), Set.of(), false),
                    FoldedGraph.Pins.NONE)
                .nodes())
        .extracting(RecordSummary::id)
        .contains("n2");
    assertThat(
            LINEAGES
                .outline(
                    snapshot,
                    new FoldedGraph.View(
                        node(1),
                        false,
                        Map.of(),
                        List.of(),
                        List.of(),
                        Set.of(LinkType.values()),
                        false),
                    FoldedGraph.Pins.NONE)
                .nodes())
        .hasSize(1);
  }

  @Test
  void tracingGoesToTheOriginsAndAnExpansionOutOfViewIsIgnored() {
    Snapshot chain = withParents(30, child -> child - 1);
    Set<LinkType> hidden = Set.of(LinkType.ATTRIBUTED_TO);

    assertThat(
            LINEAGES
                .outline(
                    chain,
                    new FoldedGraph.View(
                        node(29), false, Map.of(), List.of(), List.of(node(29)), hidden, false),
                    FoldedGraph.Pins.NONE)
                .nodes())
        .hasSize(30);
    assertThat(outline(chain, node(29), Direction.UP, node(12)))
        .isEqualTo(outline(chain, node(29), Direction.UP));
  }

  @Test
  void aFoldHoldsTheSameWhetherOrNotTheSnapshotIsInMemory() {
    List<Draft> records =
        new ArrayList<>(IntStream.range(0, 2600).mapToObj(i -> evidence("other" + i)).toList());
    IntStream.range(0, 60).forEach(i -> records.add(evidence("n" + i).from("n" + (i + 1) % 60)));
    records.addAll(List.of(claim("c"), evaluation("v", "c").supportedBy("n3")));
    Snapshot ring = Harness.load(records);
    var view = FoldedGraph.View.of(node(30), false);
    FoldedGraph fromMemory = LINEAGES.outline(ring, view, FoldedGraph.Pins.NONE);
    SnapshotCache.emptyAll();

    assertThat(LINEAGES.outline(ring, view, FoldedGraph.Pins.NONE)).isEqualTo(fromMemory);
    assertThat(Harness.STEMMA.support().graphs().isLoaded(ring)).isFalse();
    assertThat(fromMemory.folds()).hasSize(1);
  }
}
