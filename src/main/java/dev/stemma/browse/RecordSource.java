package dev.stemma.browse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.support.SnapshotPart;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Page;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a view knows of records. The graph decides which records and links there are, so a view
 * has the edits, and can show or count nothing that was cut from the graph.
 *
 * @param withFindings false for a graph that was cut down, since findings are about the whole
 */
public record RecordSource(SupportGraph graph, RecordDetails details, boolean withFindings) {
  /** Of a graph under other names. */
  public static RecordSource of(SupportGraph graph) {
    return new RecordSource(graph, RecordDetails.NONE, false);
  }

  /** Of a part of this one's graph. */
  public RecordSource cutDownTo(SupportGraph part) {
    return new RecordSource(part, details, false);
  }

  public Set<Ref> holdersOfFindings() {
    return withFindings ? details.holdersOfFindings() : Set.of();
  }

  /** Those one link away, in order. */
  List<Ref> nextTo(Ref record, List<LinkType> types, Direction direction) {
    return IntStream.of(new Adjacency(graph, types, false).next(graph.numberOf(record), direction))
        .mapToObj(graph::ref)
        .toList();
  }

  /** At any depth, the nearest first. */
  List<Neighbour> beyond(Ref record, List<LinkType> types, Direction direction) {
    List<Neighbour> found = new ArrayList<>();
    graph.walk(
        record,
        types,
        direction == Direction.UP,
        (next, steps) -> found.add(new Neighbour(next, steps)));
    found.sort(Neighbour.NEAREST_FIRST);
    return found;
  }

  /** Whether each of these rests directly on the next, or else each on the one before. */
  public boolean followsLinks(List<Ref> path, FoldedGraph.View view) {
    return Stream.of(Direction.values())
        .anyMatch(
            direction ->
                IntStream.range(1, path.size())
                    .allMatch(
                        step ->
                            nextTo(path.get(step - 1), view.followed(), direction)
                                .contains(path.get(step))));
  }

  /** Those of these records that it has, and the links between them. */
  public Subgraph among(Page<Ref> asked) {
    List<Ref> records =
        asked.items().stream().map(Ref::unlabelled).filter(graph::has).distinct().toList();
    Set<Integer> drawn = records.stream().map(graph::numberOf).collect(toSet());
    Optional<List<Subgraph.Edge>> stored = details.linksAmong(records);
    List<SupportGraph.Edge> inMemory =
        drawn.stream().flatMap(graph::edgesFrom).filter(edge -> drawn.contains(edge.to())).toList();
    Set<List<Ref>> stated =
        inMemory.stream()
            .filter(edge -> edge.added() == null)
            .map(edge -> List.of(graph.ref(edge.from()), graph.ref(edge.to())))
            .collect(toSet());
    Stream<Subgraph.Edge> ofFiles =
        stored.stream()
            .flatMap(List::stream)
            .filter(
                edge ->
                    edge.type().has(LinkType.Trait.LINEAGE)
                        ? stated.contains(List.of(edge.from(), edge.to()))
                        : withFindings && !graph.edits().isStruck(edge.from(), edge.to()));
    Stream<Subgraph.Edge> others =
        inMemory.stream()
            .filter(
                edge ->
                    stored.isEmpty()
                        || edge.added() != null
                        || SnapshotPart.isStandIn(graph.ref(edge.to())))
            .map(edge -> Subgraph.Edge.of(graph, edge));
    return Subgraph.of(
        records.stream().map(record -> graph.node(record).summary()).toList(),
        Stream.concat(ofFiles, others).toList(),
        asked);
  }

  public List<DrawnRecord> describe(List<Ref> records) {
    Map<Ref, RecordDetails.Detail> stored = details.describe(records.stream().distinct().toList());
    return records.stream()
        .filter(graph::has)
        .map(graph::node)
        .map(
            node -> {
              Optional<RecordDetails.Detail> more = Optional.ofNullable(stored.get(node.ref()));
              return new DrawnRecord(
                  node.summary(),
                  node.kind(),
                  node.name(),
                  graph.headingOf(node.ref()),
                  node.text(Vocabulary.Field.VERDICT),
                  more.map(RecordDetails.Detail::date).orElse(null),
                  more.filter(any -> withFindings)
                      .map(RecordDetails.Detail::findings)
                      .orElse(List.of()));
            })
        .toList();
  }

  /** A shortest way from one record to another, by links that are taken in these directions. */
  Optional<List<Ref>> path(Ref start, Ref end, List<LinkType> types, Set<Direction> directions) {
    Map<Ref, Ref> cameFrom = new HashMap<>(Map.of(start, start));
    Deque<Ref> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && !cameFrom.containsKey(end)) {
      Ref here = open.remove();
      directions.stream()
          .flatMap(direction -> nextTo(here, types, direction).stream())
          .filter(next -> cameFrom.putIfAbsent(next, here) == null)
          .forEach(open::add);
    }
    if (!cameFrom.containsKey(end)) {
      return Optional.empty();
    }
    Deque<Ref> path = new ArrayDeque<>(List.of(end));
    while (!path.getFirst().equals(start)) {
      path.push(requireNonNull(cameFrom.get(path.getFirst())));
    }
    return Optional.of(List.copyOf(path));
  }
}
