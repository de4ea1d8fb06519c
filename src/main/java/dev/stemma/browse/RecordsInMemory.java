package dev.stemma.browse;

import dev.stemma.model.Bearing;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.support.SnapshotPart;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Page;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A graph that was cut down or renamed. It tells of no finding, since those are about the whole.
 *
 * @param stored asked only for the dates of records that are drawn, and the words of the links
 *     between them. Null if those are to be left out
 */
public record RecordsInMemory(SupportGraph graph, @Nullable RecordSource stored)
    implements RecordSource {
  @Override
  public Map<Ref, List<Neighbour>> nextTo(
      Collection<Ref> records, List<LinkType> types, Direction direction) {
    Map<Ref, List<Neighbour>> found = new LinkedHashMap<>();
    boolean up = direction == Direction.UP;
    for (Ref record : records) {
      int node = graph.numberOf(record);
      found.put(
          record,
          (up ? graph.edgesFrom(node) : graph.edgesTo(node))
              .filter(edge -> types.contains(edge.type()))
              .map(edge -> graph.ref(up ? edge.to() : edge.from()))
              .distinct()
              .sorted()
              .map(next -> new Neighbour(next, 1, false))
              .toList());
    }
    return found;
  }

  @Override
  public List<Neighbour> beyond(Ref record, List<LinkType> types, Direction direction) {
    List<Neighbour> found = new ArrayList<>();
    graph.walk(
        record,
        types,
        direction == Direction.UP,
        (next, steps) -> found.add(new Neighbour(next, steps, false)));
    found.sort(Neighbour.NEAREST_FIRST);
    return found;
  }

  @Override
  public Subgraph among(Page<Ref> records) {
    List<Integer> nodes = records.items().stream().map(graph::numberOf).distinct().toList();
    Set<Integer> drawn = Set.copyOf(nodes);
    List<Subgraph.Edge> edges =
        new ArrayList<>(stored == null ? List.of() : stored.among(records).edges());
    nodes.stream()
        .flatMap(graph::edgesFrom)
        .filter(
            edge ->
                drawn.contains(edge.to())
                    && (stored == null || SnapshotPart.isStandIn(graph.ref(edge.to()))))
        .forEach(
            edge ->
                edges.add(
                    new Subgraph.Edge(
                        edge.type(),
                        graph.ref(edge.from()),
                        graph.ref(edge.to()),
                        edge.bearing() == null
                            ? Map.of()
                            : Map.of(Bearing.PROPERTY, edge.bearing().toString()))));
    return Subgraph.of(
        nodes.stream().map(node -> graph.node(node).summary()).toList(), edges, records);
  }

  @Override
  public List<DrawnRecord> describe(List<Ref> records) {
    Map<Ref, @Nullable String> dates = new HashMap<>();
    Optional.ofNullable(stored)
        .ifPresent(
            source -> source.describe(records).forEach(each -> dates.put(each.ref(), each.date())));
    return records.stream()
        .map(record -> graph.node(graph.numberOf(record)))
        .map(
            node ->
                new DrawnRecord(
                    node.summary(), node.kind(), node.name(), dates.get(node.ref()), List.of()))
        .toList();
  }
}
