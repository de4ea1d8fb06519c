package dev.stemma.browse;

import static java.util.Objects.requireNonNull;

import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/**
 * Chooses the records that a {@link FoldedGraph} shows. {@link FoldFinder} then accounts for the
 * rest.
 */
final class FoldedGraphBuilder {
  /** A lineage of up to this many records is drawn whole. */
  private static final int DRAWN_WHOLE = 24;

  /** Of a larger one so little is drawn that its folds are on the first screen too. */
  private static final int FIRST_LAYERS = 2;

  private static final int SIDE_BY_SIDE = 5;
  private static final int SIDE_BY_SIDE_IF_NARROW = 2;

  private static final Reach WHOLE = new Reach(DRAWN_WHOLE, DRAWN_WHOLE, DRAWN_WHOLE);
  private static final Reach ONE_STEP = new Reach(1, 12, 12);
  private static final Reach TO_THE_ORIGINS = new Reach(40, 200, 200);

  /**
   * Opening a fold goes on past its first step, as along a chain, while it has shown no more than
   * this.
   */
  private static final Reach FURTHER = new Reach(4, 12, 12);

  /** A fold with no more records than this for each step is a chain, whose far end is shown. */
  private static final int CHAIN_WIDTH = 3;

  private final RecordSource source;
  private final SupportGraph graph;
  private final FoldedGraph.View view;
  private final Adjacency links;
  private final List<Integer> pinned;
  private final Set<Integer> leading;
  private final Set<Integer> shown = new LinkedHashSet<>();

  /** For each direction, the records that walks in it have reached. */
  private final Map<Direction, Set<Integer>> reached =
      new EnumMap<>(
          Map.of(
              Direction.UP,
              new LinkedHashSet<Integer>(),
              Direction.DOWN,
              new LinkedHashSet<Integer>()));

  /** How far a walk goes: in levels, in records on one level, and in records before it stops. */
  private record Reach(int depth, int width, int records) {}

  private record Expansion(int from, Runnable action) {}

  FoldedGraphBuilder(RecordSource source, FoldedGraph.View view, FoldedGraph.Pins pins) {
    this.source = source;
    this.view = view;
    graph = source.graph();
    links = new Adjacency(graph, view.followed(), view.support());
    leading = Set.copyOf(numbersOf(pins.leading()));
    pinned = numbersOf(ListUtils.union(pins.leading(), pins.others()));
  }

  private List<Integer> numbersOf(List<Ref> records) {
    return records.stream().filter(graph::has).map(graph::numberOf).toList();
  }

  FoldedGraph outline() {
    int focus = graph.numberOf(view.focus());
    Reach first = isSmall() ? WHOLE : firstView(focus);
    show(focus);
    pinned.forEach(this::show);
    directions().forEach(direction -> walk(focus, direction, first));
    List<Hidden> hidden = folds();
    Set<Integer> before = Set.copyOf(shown);
    hidden.forEach(this::showFarEnd);
    expand();
    Subgraph subgraph =
        source.among(Page.of(shown.stream().map(graph::ref).toList(), PageRequest.ALL));
    return new FoldedGraph(
        subgraph.nodes(),
        subgraph.edges().stream().filter(edge -> view.followed().contains(edge.type())).toList(),
        shown.equals(before) && view.isAsItOpens() ? hidden : folds());
  }

  /**
   * In a view of support, a record that was asked for may lie off the trail, and must not then pass
   * for an origin.
   */
  private List<Hidden> folds() {
    pinned.stream()
        .filter(node -> view.support() || leading.contains(node))
        .filter(shown::contains)
        .forEach(reachedGoing(Direction.UP)::add);
    return FoldFinder.find(graph, links, shown, reached);
  }

  private Reach firstView(int focus) {
    int width = view.narrow() ? SIDE_BY_SIDE_IF_NARROW : SIDE_BY_SIDE;
    int longWays =
        (int)
            directions()
                .filter(
                    direction -> within(focus, direction, DRAWN_WHOLE).size() > SIDE_BY_SIDE + 1)
                .count();
    return new Reach(FIRST_LAYERS / Math.max(1, longWays), width, FIRST_LAYERS * width);
  }

  private Stream<Direction> directions() {
    return view.support() ? Stream.of(Direction.UP) : Stream.of(Direction.values());
  }

  boolean isSmall() {
    return directions()
            .flatMap(
                direction ->
                    within(graph.numberOf(view.focus()), direction, DRAWN_WHOLE + 1).stream())
            .distinct()
            .count()
        <= DRAWN_WHOLE;
  }

  /** The record and the first that lie beyond it. */
  private Set<Integer> within(int start, Direction direction, int most) {
    Set<Integer> found = new HashSet<>(Set.of(start));
    Deque<Integer> open = new ArrayDeque<>(found);
    while (!open.isEmpty() && found.size() < most) {
      IntStream.of(links.next(open.remove(), direction))
          .limit(most)
          .filter(found::add)
          .forEach(open::add);
    }
    return found;
  }

  /** Who made a record is no end of its chain. */
  private void showFarEnd(Hidden fold) {
    IntPredicate isAgent = node -> graph.node(node).kind().role() == Kind.Role.AGENT;
    List<Neighbour> held = fold.records();
    IntStream.iterate(held.size() - 1, at -> at >= 0, at -> at - 1)
        .mapToObj(held::get)
        .filter(each -> !isAgent.test(graph.numberOf(each.record())))
        .findFirst()
        .filter(last -> last.steps() > 2 && held.size() <= CHAIN_WIDTH * last.steps())
        .map(last -> graph.numberOf(last.record()))
        .filter(end -> IntStream.of(links.next(end, fold.fold().direction())).allMatch(isAgent))
        .ifPresent(this::show);
  }

  /**
   * One expansion may bring the record of another into view. One that stays out of it is ignored.
   */
  private void expand() {
    List<Expansion> waiting = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      numbersOf(view.opened().getOrDefault(direction, List.of()))
          .forEach(node -> waiting.add(new Expansion(node, () -> open(node, direction))));
      numbersOf(view.stepped())
          .forEach(node -> waiting.add(new Expansion(node, () -> walk(node, direction, ONE_STEP))));
    }
    numbersOf(view.traced())
        .forEach(
            node ->
                waiting.add(new Expansion(node, () -> walk(node, Direction.UP, TO_THE_ORIGINS))));
    for (List<Expansion> inView = inView(waiting); !inView.isEmpty(); inView = inView(waiting)) {
      inView.forEach(each -> each.action().run());
      waiting.removeAll(inView);
    }
  }

  private List<Expansion> inView(List<Expansion> waiting) {
    return waiting.stream().filter(each -> shown.contains(each.from())).toList();
  }

  private void open(int node, Direction direction) {
    List<Integer> level =
        reach(
            hiddenNextTo(List.of(node), direction).limit(FoldedGraph.OPENED_AT_ONCE).toList(),
            direction);
    int count = level.size();
    for (int step = 1; step < FURTHER.depth() && count < FURTHER.records(); step++) {
      List<Integer> next = hiddenNextTo(level, direction).limit(FURTHER.records()).toList();
      count += next.size();
      level = count <= FURTHER.records() ? reach(next, direction) : List.of();
    }
  }

  private Stream<Integer> hiddenNextTo(List<Integer> nodes, Direction direction) {
    return nodes.stream()
        .flatMap(node -> IntStream.of(links.next(node, direction)).boxed())
        .filter(next -> !shown.contains(next))
        .distinct();
  }

  private void walk(int start, Direction direction, Reach reach) {
    Set<Integer> walked = new HashSet<>(Set.of(start));
    List<Integer> level = reach(List.of(start), direction);
    for (int step = 0;
        step < reach.depth() && !level.isEmpty() && walked.size() <= reach.records();
        step++) {
      List<List<Integer>> fans =
          level.stream()
              .map(node -> fanOf(links.next(node, direction), walked, reach.width()))
              .toList();
      // By turns, so that a wide level has something of each record before it.
      level =
          reach(
              IntStream.range(0, reach.width())
                  .boxed()
                  .flatMap(
                      turn ->
                          fans.stream().filter(fan -> turn < fan.size()).map(fan -> fan.get(turn)))
                  .distinct()
                  .sorted(Comparator.comparing(node -> !leading.contains(node)))
                  .limit(reach.width())
                  .sorted(graph.order())
                  .toList(),
              direction);
      walked.addAll(level);
    }
  }

  private List<Integer> fanOf(int[] all, Set<Integer> walked, int most) {
    return IntStream.concat(IntStream.of(all).filter(leading::contains), IntStream.of(all))
        .filter(node -> !walked.contains(node))
        .distinct()
        .limit(most)
        .boxed()
        .toList();
  }

  /** Gives those for which there was room. */
  private List<Integer> reach(List<Integer> nodes, Direction direction) {
    nodes.forEach(this::show);
    List<Integer> fitting = nodes.stream().filter(shown::contains).toList();
    reachedGoing(direction).addAll(fitting);
    return fitting;
  }

  private void show(int node) {
    if (shown.size() < FoldedGraph.MOST_RECORDS) {
      shown.add(node);
    }
  }

  private Set<Integer> reachedGoing(Direction direction) {
    return requireNonNull(reached.get(direction));
  }
}
