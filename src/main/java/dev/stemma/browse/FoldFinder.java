package dev.stemma.browse;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.Ref;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.DisjointSets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Finds all that a drawing hides, in one walk out from what it shows. Each record that can be
 * reached is then either drawn or in just one fold: where two drawn records hide any of the same,
 * they have one fold between them.
 */
final class FoldFinder {
  /**
   * A fold that leads to more drawn records than this is linked only with those that nothing drawn
   * leads to.
   */
  private static final int MOST_ENDS = 3;

  private static final int NOBODY = -1;

  private final SupportGraph graph;
  private final Adjacency links;
  private final Set<Integer> shown;
  private final List<Start> starts = new ArrayList<>();
  private final DisjointSets<Integer> together = new DisjointSets<>();

  /**
   * For each hidden record, the position of the first start that reached it, and in how many steps.
   */
  private final int[] owner;

  private final int[] steps;
  private final List<Integer> hidden = new ArrayList<>();

  /**
   * A drawn record from which the walk goes on, and the drawn records that it comes to by way of
   * hidden ones.
   */
  private record Start(int node, Direction direction, Set<Integer> ends) {}

  private final Map<Direction, Set<Integer>> linkedInTheOpen = new EnumMap<>(Direction.class);

  /** {@code reached} has the drawn records from which to walk in each direction. */
  static List<Hidden> find(
      SupportGraph graph,
      Adjacency links,
      Set<Integer> shown,
      Map<Direction, Set<Integer>> reached) {
    var finder = new FoldFinder(graph, links, shown);
    reached.forEach(finder::walk);
    return finder.folds();
  }

  private FoldFinder(SupportGraph graph, Adjacency links, Set<Integer> shown) {
    this.graph = graph;
    this.links = links;
    this.shown = shown;
    owner = new int[graph.size()];
    steps = new int[owner.length];
    Arrays.fill(owner, NOBODY);
  }

  private record Step(int node, int start, int steps) {}

  private void walk(Direction direction, Set<Integer> from) {
    var seen = new BitSet();
    Set<Integer> inTheOpen = new HashSet<>();
    linkedInTheOpen.put(direction, inTheOpen);
    Deque<Step> open = new ArrayDeque<>();
    IntConsumer begin =
        node -> {
          seen.set(node);
          open.add(new Step(node, starts.size(), 0));
          starts.add(new Start(node, direction, new LinkedHashSet<>()));
        };
    from.forEach(begin::accept);
    while (!open.isEmpty()) {
      Step here = open.remove();
      for (int next : links.next(here.node(), direction)) {
        if (shown.contains(next)) {
          (here.steps() == 0 ? inTheOpen : starts.get(here.start()).ends()).add(next);
          if (!seen.get(next)) {
            begin.accept(next);
          }
        } else {
          hide(next, here);
          if (!seen.get(next)) {
            seen.set(next);
            open.add(new Step(next, here.start(), here.steps() + 1));
          }
        }
      }
    }
  }

  private void hide(int node, Step from) {
    if (owner[node] == NOBODY) {
      owner[node] = from.start();
      steps[node] = from.steps() + 1;
      hidden.add(node);
    } else if (owner[node] != from.start()) {
      together.join(owner[node], from.start());
    }
  }

  private List<Hidden> folds() {
    int[] foldOf = IntStream.range(0, starts.size()).map(together::leastWith).toArray();
    Map<Integer, List<Neighbour>> held = new TreeMap<>();
    for (int node : hidden) {
      Ref record = graph.ref(node);
      held.computeIfAbsent(foldOf[owner[node]], fold -> new ArrayList<>())
          .add(new Neighbour(record, steps[node]));
    }
    Map<Integer, List<Start>> startsOf =
        IntStream.range(0, starts.size())
            .boxed()
            .collect(groupingBy(start -> foldOf[start], mapping(starts::get, toList())));
    return held.entrySet().stream()
        .map(
            fold -> {
              List<Start> own = startsOf.getOrDefault(fold.getKey(), List.of());
              return new Hidden(
                  fold.getValue(),
                  refsOf(own, Direction.UP),
                  refsOf(own, Direction.DOWN),
                  endsOf(own, Direction.UP),
                  endsOf(own, Direction.DOWN));
            })
        .toList();
  }

  private List<Ref> refsOf(List<Start> own, Direction direction) {
    return own.stream()
        .filter(start -> start.direction() == direction)
        .map(start -> graph.ref(start.node()))
        .toList();
  }

  private List<Ref> endsOf(List<Start> own, Direction direction) {
    List<Start> going = own.stream().filter(start -> start.direction() == direction).toList();
    List<Integer> ends = going.stream().flatMap(start -> start.ends().stream()).distinct().toList();
    // From several starts, an arrow to each end would suggest ways that there are not.
    boolean isPlain = going.size() == 1 && ends.size() <= MOST_ENDS;
    return ends.stream()
        .filter(end -> isPlain || !linkedInTheOpen.getOrDefault(direction, Set.of()).contains(end))
        .map(graph::ref)
        .toList();
  }
}
