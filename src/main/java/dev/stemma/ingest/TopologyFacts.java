package dev.stemma.ingest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.stemma.ingest.LinkTable.Edge;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.OriginIndex;
import dev.stemma.topology.Sharing;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The facts that Cypher can give for one record but not, in linear time, for all: which loop a
 * record is in, which of its members share an origin, and how many origins it has. They are stored
 * as properties, and rules use them as they would an index.
 */
final class TopologyFacts {
  private static final Comparator<Ref> BY_ID =
      Comparator.comparing(Ref::id).thenComparing(Ref::kind);

  private final LinkTable table;
  private final Map<Integer, Map<String, Object>> ofRecords = new TreeMap<>();
  private final IdentityHashMap<Edge, Map<String, Object>> ofLinks = new IdentityHashMap<>();

  private record Member(int node, Ref ref) {}

  TopologyFacts(LinkTable table, SnapshotKey snapshot) {
    this.table = table;
    markLoops(snapshot);
    Digraph ancestry = table.digraph(this::isTraced);
    markSharing(ancestry);
    countOrigins(ancestry);
  }

  /** Properties to add, by the number of the record. */
  Map<Integer, Map<String, Object>> ofRecords() {
    return ofRecords;
  }

  Map<String, Object> propertiesOf(Edge edge) {
    return ofLinks.getOrDefault(edge, edge.properties());
  }

  private void mark(Edge edge, String property, String value) {
    ofLinks.computeIfAbsent(edge, key -> new HashMap<>(edge.properties())).put(property, value);
  }

  private Map<String, Object> factsOf(int node) {
    return ofRecords.computeIfAbsent(node, key -> new HashMap<>());
  }

  private void markLoops(SnapshotKey snapshot) {
    table.edges().stream()
        .filter(edge -> edge.type().has(LinkType.Trait.CYCLES) && !leavesItsLayer(edge))
        .collect(
            groupingBy(
                edge -> edge.properties().getOrDefault(Link.BUNDLE, "").toString(),
                TreeMap::new,
                toList()))
        .values()
        .forEach(
            links -> {
              markLoops(snapshot, links, "loop");
              markLoops(
                  snapshot,
                  links.stream().filter(link -> link.type() == LinkType.SPECIALIZES).toList(),
                  "specializationLoop");
            });
  }

  /** Such a link is a fault of its own, and leads to no parent. */
  private boolean leavesItsLayer(Edge edge) {
    Kind from = table.kind(edge.from());
    return from.has(Kind.Trait.LAYERED) && !from.equals(table.kind(edge.to()));
  }

  private void markLoops(SnapshotKey snapshot, List<Edge> links, String property) {
    // Numbered afresh, since a file may have thousands of small bundles.
    int[] nodes =
        links.stream()
            .flatMapToInt(link -> IntStream.of(link.from(), link.to()))
            .sorted()
            .distinct()
            .toArray();
    IntUnaryOperator local = node -> Arrays.binarySearch(nodes, node);
    var graph = new Digraph.Builder();
    links.forEach(link -> graph.add(local.applyAsInt(link.from()), local.applyAsInt(link.to())));
    var components = new Components(graph.build(nodes.length));
    Map<Integer, String> firstOf = new HashMap<>();
    for (Edge link : links) {
      int component = components.of(local.applyAsInt(link.from()));
      if (link.from() != link.to() && component == components.of(local.applyAsInt(link.to()))) {
        String first =
            firstOf.computeIfAbsent(
                component,
                loop ->
                    snapshot.keyOf(
                        IntStream.of(components.nodes(loop))
                            .mapToObj(node -> table.ref(nodes[node]))
                            .min(BY_ID)
                            .orElseThrow()));
        mark(link, property, first);
        factsOf(link.from()).putIfAbsent("component", first);
      }
    }
  }

  private boolean isTraced(Edge edge) {
    return edge.from() != edge.to()
        && edge.type()
            .leadsToOrigins(table.kind(edge.from()), edge.properties().get(Bearing.PROPERTY));
  }

  /** Counts the ends of paths only: neither a record that names sources, nor a loop. */
  private void countOrigins(Digraph ancestry) {
    var counting = new BitSet();
    IntStream.range(0, table.size())
        .filter(node -> table.isStated(node) && table.kind(node).has(Kind.Trait.COUNTS_ORIGINS))
        .forEach(counting::set);
    if (counting.isEmpty()) {
      return;
    }
    var origins = new OriginIndex(ancestry, node -> ancestry.degree(node) == 0, counting);
    Map<String, RoaringBitmap> endsByKind = new TreeMap<>();
    IntStream.range(0, origins.count())
        .filter(origin -> origins.nodesOf(origin).length == 1)
        .forEach(
            origin ->
                endsByKind
                    .computeIfAbsent(
                        table.kind(origins.nodesOf(origin)[0]).name(), kind -> new RoaringBitmap())
                    .add(origin));
    counting.stream()
        .forEach(
            node -> {
              RoaringBitmap reached = origins.originsOf(node);
              factsOf(node)
                  .put(
                      "origins",
                      endsByKind.values().stream()
                          .mapToInt(ends -> RoaringBitmap.andCardinality(ends, reached))
                          .sum());
              factsOf(node)
                  .put(
                      "originKinds",
                      endsByKind.entrySet().stream()
                          .filter(ends -> RoaringBitmap.intersects(ends.getValue(), reached))
                          .map(Map.Entry::getKey)
                          .toList());
            });
  }

  private void markSharing(Digraph ancestry) {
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
    var origins = new OriginIndex(ancestry, node -> parents.degree(node) == 0, members);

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
    List<Member> members =
        links.stream()
            .map(link -> memberAt(link, holder))
            .distinct()
            .sorted(Comparator.comparing(Member::ref))
            .toList();
    Sharing sharing =
        Sharing.among(members.stream().map(member -> origins.originsOf(member.node())).toList());
    if (sharing.groups().isEmpty()) {
      return false;
    }
    factsOf(holder).putAll(Map.of(name, sharing.members(), name + "AtMost", sharing.atMost()));
    Set<Integer> grouped =
        sharing.grouped().stream().mapToObj(index -> members.get(index).node()).collect(toSet());
    links.stream()
        .filter(link -> grouped.contains(link.otherEnd(holder)))
        .forEach(link -> mark(link, "sharedOrigin", mark));
    return true;
  }

  private Member memberAt(Edge link, int holder) {
    int node = link.otherEnd(holder);
    return new Member(node, table.ref(node).labelled((String) link.properties().get(Link.MEMBER)));
  }
}
