package dev.stemma.topology;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Shortest ways through a graph, and where several ways meet. Ties go to the node that sorts first.
 */
public final class Routes {
  private static final int UNREACHED = -1;

  private final Digraph graph;
  private final Digraph reversed;
  private final Components components;
  private final Comparator<Integer> order;

  public Routes(Digraph graph, Comparator<Integer> order) {
    this.graph = graph;
    this.order = order;
    reversed = graph.reversed();
    components = new Components(graph);
  }

  /**
   * The starts, then what they lead to, and so on: the nearest first. Each step is taken on demand.
   */
  public IntStream outwardFrom(List<Integer> starts) {
    var seen = new BitSet();
    starts.forEach(seen::set);
    return Stream.iterate(
            starts,
            level -> !level.isEmpty(),
            level -> {
              List<Integer> next =
                  level.stream()
                      .flatMapToInt(graph::targets)
                      .filter(node -> !seen.get(node))
                      .distinct()
                      .boxed()
                      .toList();
              next.forEach(seen::set);
              return next;
            })
        .flatMapToInt(level -> level.stream().sorted(order).mapToInt(node -> node));
  }

  /** For any node that leads to one of the goals, a shortest path from it to the nearest. */
  public IntFunction<int[]> pathsTo(int[] goals) {
    int[] distance = new int[graph.size()];
    Arrays.fill(distance, UNREACHED);
    Deque<Integer> queue = new ArrayDeque<>();
    for (int goal : goals) {
      distance[goal] = 0;
      queue.add(goal);
    }
    while (!queue.isEmpty()) {
      int node = queue.remove();
      for (int i = 0; i < reversed.degree(node); i++) {
        int child = reversed.target(node, i);
        if (distance[child] == UNREACHED) {
          distance[child] = distance[node] + 1;
          queue.add(child);
        }
      }
    }
    return start ->
        IntStream.iterate(start, node -> nextStep(node, distance))
            .limit(distance[start] + 1L)
            .toArray();
  }

  private int nextStep(int node, int[] distance) {
    int best = node;
    for (int i = 0; i < graph.degree(node); i++) {
      int target = graph.target(node, i);
      if (distance[target] == distance[node] - 1
          && (best == node || order.compare(target, best) < 0)) {
        best = target;
      }
    }
    return best;
  }

  /**
   * A node that all the starts lead to, with no other such node on the way to it: a lowest common
   * ancestor. There must be one. Of several, it is the nearest to any start.
   */
  public int meetingOf(List<Integer> starts) {
    // Who has arrived at each component. The highest comes first, when all its children are done.
    TreeMap<Integer, RoaringBitmap> arrived = new TreeMap<>();
    for (int i = 0; i < starts.size(); i++) {
      arrived.computeIfAbsent(components.of(starts.get(i)), key -> new RoaringBitmap()).add(i);
    }
    var pastAMeeting = new BitSet();
    var meetings = new BitSet();
    // Once all that is still open lies past a meeting, no other can come.
    for (int open = arrived.size(); open > 0; ) {
      int component = arrived.lastKey();
      RoaringBitmap here = requireNonNull(arrived.remove(component));
      boolean past = pastAMeeting.get(component);
      boolean complete = past || here.getCardinality() == starts.size();
      if (!past) {
        open--;
        if (complete) {
          IntStream.of(components.nodes(component)).forEach(meetings::set);
        }
      }
      for (int parent : components.parentsOf(component, graph)) {
        boolean wasOpen = arrived.containsKey(parent) && !pastAMeeting.get(parent);
        arrived.computeIfAbsent(parent, key -> new RoaringBitmap()).or(here);
        pastAMeeting.set(parent, complete || pastAMeeting.get(parent));
        open += (pastAMeeting.get(parent) ? 0 : 1) - (wasOpen ? 1 : 0);
      }
    }
    return meetings.cardinality() == 1
        ? meetings.nextSetBit(0)
        : outwardFrom(starts).filter(meetings::get).findFirst().orElseThrow();
  }

  /**
   * The nodes that lead to one of the goals through {@code passable} nodes only, goals included.
   */
  public BitSet leadingTo(BitSet goals, IntPredicate passable) {
    BitSet found = (BitSet) goals.clone();
    Deque<Integer> open = goals.stream().boxed().collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      reversed
          .targets(open.pop())
          .filter(child -> !found.get(child) && passable.test(child))
          .forEach(
              child -> {
                found.set(child);
                open.push(child);
              });
    }
    return found;
  }

  /** Whether the node leads back to itself by way of another. */
  public boolean isInLoop(int node) {
    return components.isLoop(components.of(node));
  }
}
