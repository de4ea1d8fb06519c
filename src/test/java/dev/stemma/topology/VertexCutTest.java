package dev.stemma.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VertexCutTest {
  private static int[] cut(Digraph dag, int... starts) {
    return VertexCut.between(starts, dag, new Dominators(dag));
  }

  /** As bits. Edges lead to lower numbers, so one pass downward finds all. */
  private static int reach(Digraph dag, int starts, int blocked) {
    int reached = starts & ~blocked;
    for (int node = dag.size() - 1; node >= 0; node--) {
      for (int i = 0; ((reached >> node) & 1) == 1 && i < dag.degree(node); i++) {
        reached |= (1 << dag.target(node, i)) & ~blocked;
      }
    }
    return reached;
  }

  @Test
  void theCutAndTheDominatorsAreThoseOfExhaustiveSearch() {
    var random = new Random(3);
    for (int round = 0; round < 1500; round++) {
      int size = 3 + random.nextInt(10);
      var edges = new Digraph.Builder();
      for (int node = 1 + random.nextInt(4); node < size; node++) {
        for (int target :
            random.ints(1 + random.nextInt(3), Math.max(0, node - 5), node).toArray()) {
          edges.add(node, target);
        }
      }
      Digraph dag = edges.build(size);
      int exits =
          IntStream.range(0, size)
              .filter(node -> dag.degree(node) == 0)
              .map(node -> 1 << node)
              .sum();

      int[] starts = random.ints(1 + random.nextInt(5), size / 2, size).distinct().toArray();
      int from = IntStream.of(starts).map(node -> 1 << node).sum();
      IntPredicate blocks = chosen -> (reach(dag, from, chosen) & exits) == 0;
      int expected =
          IntStream.range(0, 1 << size)
              .filter(blocks)
              .boxed()
              .min(
                  Comparator.comparingInt(Integer::bitCount)
                      .thenComparingInt(chosen -> -Integer.bitCount(reach(dag, from, chosen))))
              .orElseThrow();
      var dominators = new Dominators(dag);
      int[] weights = new int[size];
      dominators.nearestToAll(starts).ifPresent(node -> weights[node] = 1);

      assertThat(IntStream.of(cut(dag, starts)).map(node -> 1 << node).sum()).isEqualTo(expected);
      assertThat(dominators.sums(weights))
          .isEqualTo(
              IntStream.range(0, size).map(node -> blocks.test(1 << node) ? 1 : 0).toArray());
    }
  }

  @Test
  void twoLongStrandsThatKeepCrossingOverflowNoStack() {
    int size = 400_000;
    var edges = new Digraph.Builder();
    IntStream.range(2, size)
        .forEach(node -> edges.add(node, (node - 2) & ~1).add(node, (node - 2) | 1));

    assertThat(cut(edges.build(size), size - 1, size - 2, size - 3))
        .containsExactlyInAnyOrder(0, 1);
  }
}
