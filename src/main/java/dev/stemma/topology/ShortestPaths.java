package dev.stemma.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Shortest ways through a graph, and where several ways meet. Ties go to the node that sorts first.
 */
public final class ShortestPaths {

  private final Digraph graph;
  private final Digraph dag;
  private final Components components;
  private final Comparator<Integer> order;

  /** {@code dag} is the graph between its {@code components}. */
  public ShortestPaths(
      Digraph graph, Components components, Digraph dag, Comparator<Integer> order) {
    this.graph = graph;
    this.components = components;
    this.dag = dag;
    this.order = order;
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

  /**
   * For each start, a shortest path into a component that all of them lead to. Two paths that meet
   * stay together, so they form a tree.
   */
  public List<int[]> into(int component, List<Integer> starts) {
    Map<Integer, List<Integer>> reachedFrom = new HashMap<>();
    Map<Integer, Integer> distance = new HashMap<>();
    Deque<Integer> arrived = new ArrayDeque<>();
    Deque<Integer> open = new ArrayDeque<>(new HashSet<>(starts));
    open.forEach(start -> reachedFrom.put(start, new ArrayList<>()));
    while (!open.isEmpty()) {
      int node = open.remove();
      if (components.of(node) == component) {
        distance.put(node, 0);
        arrived.add(node);
        continue;
      }
      // No edge leads to a higher component, so a lower one is no way there.
      for (int target :
          graph.targets(node).filter(to -> components.of(to) >= component).toArray()) {
        if (!reachedFrom.containsKey(target)) {
          open.add(target);
        }
        reachedFrom.computeIfAbsent(target, key -> new ArrayList<>()).add(node);
      }
    }
    Map<Integer, Integer> nextStep = nextSteps(arrived, distance, reachedFrom);
    return starts.stream()
        .map(
            start ->
                Stream.iterate(start, Objects::nonNull, nextStep::get)
                    .mapToInt(node -> node)
                    .toArray())
        .toList();
  }

  /** Goes back from the ends of the paths, a level at a time. */
  private Map<Integer, Integer> nextSteps(
      Deque<Integer> open,
      Map<Integer, Integer> distance,
      Map<Integer, List<Integer>> reachedFrom) {
    Map<Integer, Integer> nextStep = new HashMap<>();
    while (!open.isEmpty()) {
      int node = open.remove();
      int farther = requireNonNull(distance.get(node)) + 1;
      for (int earlier : requireNonNull(reachedFrom.get(node))) {
        Integer known = distance.putIfAbsent(earlier, farther);
        if (known == null) {
          open.add(earlier);
        }
        if (known == null || known == farther) {
          nextStep.merge(earlier, node, BinaryOperator.minBy(order));
        }
      }
    }
    return nextStep;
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
      for (int parent : dag.targets(component).toArray()) {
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
}
