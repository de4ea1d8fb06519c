package dev.stemma.explore;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.LinkType;
import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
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

/** Builds one {@link Outline}, a level at a time. */
final class Outliner {
  private static final int DEPTH = 5;
  private static final int FAN = 12;

  /** How many more neighbours each opening of a fan shows. */
  private static final int FAN_OPENED = 100;

  /** A walk goes no level further once it has added this many records. */
  private static final int RECORDS_PER_WALK = 60;

  /** Each chain that is measured is a walk to its end. Further ones are folded as fans. */
  private static final int CHAINS_MEASURED = 2;

  private final Graph graph;
  private final Snapshot snapshot;
  private final Outline.View view;
  private final List<LinkType> types;
  private final Set<Ref> shown = new LinkedHashSet<>();

  /** For each direction, the records that walks in it have reached. Only these get folds. */
  private final Map<Direction, Set<Ref>> reached =
      new EnumMap<>(
          Map.of(Direction.UP, new LinkedHashSet<Ref>(), Direction.DOWN, new LinkedHashSet<Ref>()));

  private record Neighbours(Ref of, long links, List<Ref> first) {}

  Outliner(Graph graph, Snapshot snapshot, Outline.View view) {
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

  Outline outline() {
    List<Ref> focus = List.of(view.focus());
    walk(focus, Direction.UP, DEPTH);
    if (!view.support()) {
      walk(focus, Direction.DOWN, DEPTH);
    } else if (view.focus().kind().equals("claim")) {
      walk(walk(focus, Direction.DOWN, 1), Direction.UP, DEPTH);
      reachedGoing(Direction.DOWN).retainAll(focus);
    }
    for (Direction direction : Direction.values()) {
      view.opened().getOrDefault(direction, List.of()).stream()
          .distinct()
          .forEach(record -> walk(List.of(record), direction, DEPTH));
      walk(view.stepped(), direction, 1);
    }

    List<Outline.Fold> folds = folds();
    Subgraph subgraph = Subgraph.fetch(graph, snapshot, Page.of(List.copyOf(shown), Window.ALL));
    return new Outline(subgraph.nodes(), followed(subgraph), folds);
  }

  private Set<Ref> reachedGoing(Direction direction) {
    return requireNonNull(reached.get(direction));
  }

  /** Gives the last level that it came to. */
  private List<Ref> walk(List<Ref> starts, Direction direction, int depth) {
    Set<Ref> seen = new LinkedHashSet<>(starts);
    List<Ref> level = starts;
    for (int step = 0;
        step < depth && !level.isEmpty() && seen.size() - starts.size() < RECORDS_PER_WALK;
        step++) {
      level =
          neighbours(level, direction).stream()
              .flatMap(each -> each.first().stream())
              .distinct()
              .filter(next -> !seen.contains(next))
              .toList();
      seen.addAll(level);
    }
    shown.addAll(seen);
    reachedGoing(direction).addAll(seen);
    return level;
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
                    query("read/neighbours", direction)
                        .with("records", snapshot.key().keysOf(some))
                        .with("fan", fan),
                    row ->
                        new Neighbours(
                            row.ref(),
                            row.number("links"),
                            row.rows("first").stream().map(Row::ref).sorted().toList()))));
    return all;
  }

  private List<Outline.Fold> folds() {
    List<Subgraph.Edge> edges =
        followed(Subgraph.fetch(graph, snapshot, Page.of(List.copyOf(shown), Window.ALL)));
    List<Outline.Fold> folds = new ArrayList<>();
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
              (mayBeChain ? chainFrom(each.of(), direction) : Optional.<Outline.Fold>empty())
                  .orElse(new Outline.Fold(each.of(), direction, hidden, null)));
        }
      }
    }
    folds.forEach(fold -> Optional.ofNullable(fold.end()).ifPresent(shown::add));
    return folds;
  }

  /** A fold that reaches to the farthest record, if that is far enough to be worth one. */
  private Optional<Outline.Fold> chainFrom(Ref record, Direction direction) {
    return graph
        .readFirst(query("read/farthest", direction).on(snapshot.key(), record))
        .filter(row -> row.number("steps") > DEPTH)
        .map(row -> new Outline.Fold(record, direction, row.number("steps"), row.ref()));
  }

  private List<Subgraph.Edge> followed(Subgraph subgraph) {
    return subgraph.edges().stream().filter(edge -> types.contains(edge.type())).toList();
  }

  private Cypher query(String file, Direction direction) {
    return Cypher.file(file).following(types, direction == Direction.UP);
  }
}
