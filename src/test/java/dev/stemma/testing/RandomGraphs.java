package dev.stemma.testing;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.topology.Digraph;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Small, seeded graphs, and the plainest possible answers about them. */
public final class RandomGraphs {
  private RandomGraphs() {}

  /** The targets of each node. Loops, self-links and isolated nodes all occur. */
  public static List<Set<Integer>> of(Random random, int size) {
    double density = random.nextDouble() * 2 / size;
    boolean acyclic = random.nextBoolean();
    return IntStream.range(0, size)
        .<Set<Integer>>mapToObj(
            from ->
                IntStream.range(0, acyclic ? from : size)
                    .filter(to -> random.nextDouble() < (acyclic ? 2 : 1) * density)
                    .boxed()
                    .collect(toCollection(TreeSet::new)))
        .toList();
  }

  /** The node itself and all that it leads to. */
  public static Set<Integer> reach(List<Set<Integer>> graph, int start) {
    Set<Integer> reached = new TreeSet<>(Set.of(start));
    for (int round = 0; round < graph.size(); round++) {
      List.copyOf(reached).forEach(node -> reached.addAll(graph.get(node)));
    }
    return reached;
  }

  public static Digraph digraph(List<Set<Integer>> graph) {
    var builder = new Digraph.Builder();
    IntStream.range(0, graph.size())
        .forEach(from -> graph.get(from).forEach(to -> builder.add(from, to)));
    return builder.build(graph.size());
  }
}
