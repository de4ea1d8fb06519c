package dev.stemma.ingest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.stemma.ingest.LinkTable.Edge;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.SnapshotKey;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.OriginIndex;
import dev.stemma.topology.Sharing;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The two facts that Cypher can give for one record but not, in linear time, for all: which loop a
 * record is in, and which of its members share an origin. They are stored as properties, and rules
 * use them as they would an index.
 */
final class TopologyFacts {
  private final LinkTable table;
  private final Map<Integer, Map<String, Object>> ofRecords = new TreeMap<>();
  private final IdentityHashMap<Edge, String> sharedOrigin = new IdentityHashMap<>();

  TopologyFacts(LinkTable table, SnapshotKey snapshot) {
    this.table = table;
    markLoops(snapshot);
    markSharing();
  }

  /** Properties to add, by the number of the record. */
  Map<Integer, Map<String, Object>> ofRecords() {
    return ofRecords;
  }

  Map<String, Object> propertiesOf(Edge edge) {
    String sharing = sharedOrigin.get(edge);
    if (sharing == null) {
      return edge.properties();
    }
    Map<String, Object> properties = new HashMap<>(edge.properties());
    properties.put("sharedOrigin", sharing);
    return properties;
  }

  private Map<String, Object> factsOf(int node) {
    return ofRecords.computeIfAbsent(node, key -> new HashMap<>());
  }

  private void markLoops(SnapshotKey snapshot) {
    // A link into another layer is a fault of its own, and no parent.
    var components =
        new Components(
            table.digraph(
                edge ->
                    edge.type().has(LinkType.Trait.CYCLES)
                        && table.kind(edge.from()).equals(table.kind(edge.to()))));
    IntStream.range(0, components.count())
        .filter(components::isLoop)
        .mapToObj(components::nodes)
        .forEach(
            loop -> {
              String first =
                  snapshot.keyOf(
                      IntStream.of(loop)
                          .mapToObj(table::ref)
                          .min(Comparator.naturalOrder())
                          .orElseThrow());
              IntStream.of(loop).forEach(node -> factsOf(node).put("component", first));
            });
  }

  private boolean isTraced(Edge edge) {
    return edge.from() != edge.to()
        && edge.type()
            .leadsToOrigins(table.kind(edge.from()), edge.properties().get(Bearing.PROPERTY));
  }

  private void markSharing() {
    Map<Integer, List<Edge>> memberLinks =
        table.edges().stream()
            .filter(
                edge ->
                    edge.type().has(LinkType.Trait.MEMBERS)
                        && table.kind(edge.from()).role() == Kind.Role.CONCLUSION)
            .collect(groupingBy(Edge::from));
    var members = new BitSet();
    memberLinks.values().forEach(links -> links.forEach(link -> members.set(link.to())));
    Map<Integer, List<Edge>> evaluationLinks =
        table.edges().stream()
            .filter(
                edge ->
                    edge.type() == LinkType.EVALUATES
                        && memberLinks.getOrDefault(edge.from(), List.of()).stream()
                            .anyMatch(this::isTraced))
            .collect(groupingBy(Edge::to));
    evaluationLinks.values().forEach(links -> links.forEach(link -> members.set(link.from())));
    Digraph parents = table.digraph(edge -> isTraced(edge) && !table.kind(edge.to()).isOutside());
    var origins =
        new OriginIndex(table.digraph(this::isTraced), node -> parents.degree(node) == 0, members);

    evaluationLinks.forEach(
        (claim, links) -> markGroups(claim, "evaluations", links, origins, "other"));
    memberLinks.forEach(
        (holder, links) -> {
          if (markGroups(holder, "members", links, origins, "other")) {
            for (Bearing side : List.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)) {
              List<Edge> onSide =
                  links.stream()
                      .filter(
                          link -> side.toString().equals(link.properties().get(Bearing.PROPERTY)))
                      .toList();
              markGroups(holder, side.toString(), onSide, origins, "same_side");
            }
          }
        });
  }

  /**
   * Marks the links whose targets share an origin, and counts them under {@code name}, if any do.
   */
  private boolean markGroups(
      int holder, String name, List<Edge> links, OriginIndex origins, String mark) {
    // In the order that a later request for the groups will have, so that both give one atMost.
    List<Integer> members =
        links.stream()
            .map(link -> link.otherEnd(holder))
            .distinct()
            .sorted(Comparator.comparing(table::ref))
            .toList();
    Sharing sharing = Sharing.among(members.stream().map(origins::originsOf).toList());
    if (sharing.groups().isEmpty()) {
      return false;
    }
    factsOf(holder).putAll(Map.of(name, sharing.members(), name + "AtMost", sharing.atMost()));
    Set<Integer> grouped = sharing.grouped().stream().mapToObj(members::get).collect(toSet());
    links.stream()
        .filter(link -> grouped.contains(link.otherEnd(holder)))
        .forEach(link -> sharedOrigin.put(link, mark));
    return true;
  }
}
