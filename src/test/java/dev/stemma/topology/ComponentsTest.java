package dev.stemma.topology;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.testing.RandomGraphs;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentsTest {
  @Test
  void nodesShareAComponentExactlyWhenEachReachesTheOther() {
    var random = new Random(1);
    for (int round = 0; round < 300; round++) {
      List<Set<Integer>> graph = RandomGraphs.of(random, 1 + random.nextInt(12));
      var components = new Components(RandomGraphs.digraph(graph));
      for (int a = 0; a < graph.size(); a++) {
        for (int b : RandomGraphs.reach(graph, a)) {
          int order = RandomGraphs.reach(graph, b).contains(a) ? 0 : 1;
          assertThat(Integer.signum(components.of(a) - components.of(b)))
              .as("%d and %d in %s", a, b, graph)
              .isEqualTo(order);
        }
      }
    }
  }

  @Test
  void aRingOfAMillionNodesIsOneComponentAndOverflowsNoStack() {
    var ring = new Digraph.Builder();
    IntStream.range(0, 1_000_000).forEach(node -> ring.add(node, (node + 1) % 1_000_000));

    assertThat(new Components(ring.build(1_000_000)).count()).isEqualTo(1);
  }
}
