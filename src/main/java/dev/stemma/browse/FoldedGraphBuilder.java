package dev.stemma.browse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.format.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Builds one {@link FoldedGraph}, a level at a time. */
final class FoldedGraphBuilder {
  private static final int DEPTH = 5;
  private static final int FAN = 12;

  /** How many more neighbours each opening of a fan shows. */
  private static final int FAN_OPENED = 100;

  /** A walk goes no level further once it has added this many records. */
  private static final int RECORDS_PER_WALK = 60;

  /** On the way to the origins, more is worth drawing. */
  private static final int RECORDS_WHEN_TRACING = 200;

  private static final int DEPTH_WHEN_TRACING = 40;

  /** Each chain that is measured is a walk to its end. Further ones are folded as fans. */
  private static final int CHAINS_MEASURED = 2;

  private final Graph graph;
  private final Snapshot snapshot;
  private final FoldedGraph.View view;
  private final List<LinkType> types;
  private final Set<Ref> shown = new LinkedHashSet<>();

  /** For each direction, the records that walks in it have reached. Only these get folds. */
  private final Map<Direction, Set<Ref>> reached =
      new EnumMap<>(
          Map.of(Direction.UP, new LinkedHashSet<Ref>(), Direction.DOWN, new LinkedHashSet<Ref>()));

  private record Expansion(Ref from, Direction direction, int depth, int budget) {}

  private record Neighbours(Ref of, long links, List<Ref> first) {}

  FoldedGraphBuilder(Graph graph, Snapshot snapshot, FoldedGraph.View view) {
    this.graph = graph;
    this.snapshot = snapshot;
    this.view = view;
    types =
        Stream.of(LinkType.values())
            .filter(type -> type.has(LinkType.Trait.LINEAGE) && !view.hidden().contains(type))
            // Who made a record is no part of its support.
            .filter(type -> !view.support() || type != LinkType.ATTRIBUTED_TO)
            .toList();
  }

  FoldedGraph outline() {
    List<Ref> focus = List.of(view.focus());
    int budget = view.support() ? RECORDS_WHEN_TRACING : RECORDS_PER_WALK;
    walk(focus, Direction.UP, DEPTH, budget);
    if (!view.support()) {
      walk(focus, Direction.DOWN, DEPTH, budget);
    } else if (Formats.of(snapshot.family()).kind(view.focus().kind()).role() == Kind.Role.CLAIM) {
      walk(focus, Direction.DOWN, 1, budget);
      walk(List.copyOf(reachedGoing(Direction.DOWN)), Direction.UP, DEPTH, budget);
      reachedGoing(Direction.DOWN).retainAll(focus);
    }
    expand();

    List<FoldedGraph.Fold> folds = folds();
    showEndsOfChains(folds);
    Subgraph subgraph =
        Subgraph.fetch(graph, snapshot, Page.of(List.copyOf(shown), PageRequest.ALL));
    return new FoldedGraph(subgraph.nodes(), followed(subgraph), folds);
  }

  /**
   * One expansion may bring the record of another into view. One that stays out of it is ignored.
   */
  private void expand() {
    List<Expansion> waiting = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      view.opened().getOrDefault(direction, List.of()).stream()
          .distinct()
          .forEach(
              record -> waiting.add(new Expansion(record, direction, DEPTH, RECORDS_PER_WALK)));
      view.stepped()
          .forEach(record -> waiting.add(new Expansion(record, direction, 1, RECORDS_PER_WALK)));
    }
    view.traced()
        .forEach(
            record ->
                waiting.add(
                    new Expansion(record, Direction.UP, DEPTH_WHEN_TRACING, RECORDS_WHEN_TRACING)));

    for (int before = -1; before != waiting.size(); ) {
      before = waiting.size();
      List<Expansion> inView =
          waiting.stream().filter(each -> shown.contains(each.from())).toList();
      inView.forEach(
          each -> walk(List.of(each.from()), each.direction(), each.depth(), each.budget()));
      waiting.removeAll(inView);
      if (inView.isEmpty() && !waiting.isEmpty()) {
        showEndsOfChains(folds());
        before = waiting.stream().anyMatch(each -> shown.contains(each.from())) ? -1 : before;
      }
    }
  }

  private Set<Ref> reachedGoing(Direction direction) {
    return requireNonNull(reached.get(direction));
  }

  /** It goes on only from the first of each fan, so that opening one changes nothing else. */
  private void walk(List<Ref> starts, Direction direction, int depth, int budget) {
    Set<Ref> walked = new LinkedHashSet<>(starts);
    Set<Ref> found = new LinkedHashSet<>(starts);
    List<Ref> level = starts;
    for (int step = 0;
        step < depth && !level.isEmpty() && walked.size() - starts.size() < budget;
        step++) {
      List<Neighbours> around = neighbours(level, direction);
      around.forEach(each -> each.first().stream().sorted().forEach(found::add));
      level =
          around.stream()
              .flatMap(each -> each.first().stream().limit(FAN))
              .distinct()
              .filter(next -> !walked.contains(next))
              .toList();
      walked.addAll(level);
    }
    shown.addAll(found);
    reachedGoing(direction).addAll(found);
  }

  private List<Neighbours> neighbours(Collection<Ref> records, Direction direction) {
    List<Ref> opened = view.opened().getOrDefault(direction, List.of());
    Map<Integer, List<Ref>> byFan =
        records.stream()
            .collect(
                groupingBy(
                    record -> FAN + FAN_OPENED * Collections.frequency(opened, record),
                    TreeMap::new,
                    toList()));
    List<Neighbours> all = new ArrayList<>();
    byFan.forEach(
        (fan, some) ->
            all.addAll(
                graph.read(
                    query("browse/neighbours", direction)
                        .with("records", snapshot.key().keysOf(some))
                        .with("fan", fan),
                    row ->
                        new Neighbours(
                            row.ref(),
                            row.number("links"),
                            row.rows("first").stream().map(Row::ref).toList()))));
    return all;
  }

  private List<FoldedGraph.Fold> folds() {
    List<Subgraph.Edge> edges =
        followed(Subgraph.fetch(graph, snapshot, Page.of(List.copyOf(shown), PageRequest.ALL)));
    List<FoldedGraph.Fold> folds = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      Map<Ref, Long> drawn =
          edges.stream()
              .collect(
                  groupingBy(
                      direction == Direction.UP ? Subgraph.Edge::from : Subgraph.Edge::to,
                      counting()));
      int chains = 0;
      for (Neighbours each : neighbours(reachedGoing(direction), direction)) {
        long hidden = each.links() - drawn.getOrDefault(each.of(), 0L);
        if (hidden > 0) {
          boolean mayBeChain =
              each.first().stream().filter(next -> !shown.contains(next)).count() == hidden
                  && hidden <= 2
                  && chains++ < CHAINS_MEASURED;
          folds.add(
              (mayBeChain ? chainFrom(each.of(), direction) : Optional.<FoldedGraph.Fold>empty())
                  .orElse(new FoldedGraph.Fold(each.of(), direction, hidden, null)));
        }
      }
    }
    return folds;
  }

  private void showEndsOfChains(List<FoldedGraph.Fold> folds) {
    folds.forEach(fold -> Optional.ofNullable(fold.end()).ifPresent(shown::add));
  }

  /** A fold that reaches to the farthest record, if that is far enough to be worth one. */
  private Optional<FoldedGraph.Fold> chainFrom(Ref record, Direction direction) {
    return graph
        .readFirst(query("browse/farthest", direction).on(snapshot.key(), record))
        .filter(row -> row.number("steps") > DEPTH)
        .map(row -> new FoldedGraph.Fold(record, direction, row.number("steps"), row.ref()));
  }

  private List<Subgraph.Edge> followed(Subgraph subgraph) {
    return subgraph.edges().stream().filter(edge -> types.contains(edge.type())).toList();
  }

  private Cypher query(String file, Direction direction) {
    return Cypher.file(file).following(types, direction == Direction.UP);
  }
}
