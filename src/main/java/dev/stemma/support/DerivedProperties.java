package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.support.LinkTable.Edge;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * What Cypher can give for one record but not, in linear time, for all: which loop a record is in,
 * and what {@link SupportProperties} says of its support. They are stored as properties, and rules
 * use them as they would an index.
 */
public final class DerivedProperties {
  /** The properties that it may add to a record. */
  public static final Set<String> OF_RECORDS =
      Set.of(
          "component",
          "supportComponent",
          "sharing",
          "sharingSentence",
          "grouping",
          "mostShared",
          "origins",
          "originKinds",
          "leaksTo",
          "leaksBehind",
          "retractedBehind",
          "retractionSentence");

  private static final Comparator<Ref> BY_ID =
      Comparator.comparing(Ref::id).thenComparing(Ref::kind);

  private final LinkTable table;
  private final SnapshotKey snapshot;
  private final SupportProperties support;
  private final Map<Integer, Map<String, Object>> ofRecords;
  private final Map<Integer, Map<String, Object>> ofLinks = new HashMap<>();

  public DerivedProperties(LinkTable table, SupportGraph graph, SnapshotKey snapshot) {
    this.table = table;
    this.snapshot = snapshot;
    support = new SupportProperties(graph);
    ofRecords = support.ofRecords();
    support
        .mostShared()
        .forEach((node, origin) -> propertiesOf(node).put("mostShared", snapshot.keyOf(origin)));
    markRetracted(graph);
    Leaks.in(graph).forEach(this::markLeak);
    markCycles();
    if (support.hasSupportBehindMembers()) {
      markCircularSupport();
    }
  }

  /** Properties to add, by the number of the record. */
  public Map<Integer, Map<String, Object>> ofRecords() {
    return ofRecords;
  }

  /** All that a link has, its own included. */
  public Map<String, Object> propertiesOf(Edge edge) {
    if (support.ofLink(edge.number()).isEmpty() && !ofLinks.containsKey(edge.number())) {
      return edge.properties();
    }
    Map<String, Object> all = new HashMap<>(edge.properties());
    all.putAll(support.ofLink(edge.number()));
    all.putAll(ofLinks.getOrDefault(edge.number(), Map.of()));
    return all;
  }

  private void markLeak(int node, Leaks.Leak leak) {
    propertiesOf(node).put("leaksTo", snapshot.keysOf(leak.to()));
    Optional.ofNullable(leak.behind())
        .ifPresent(hash -> propertiesOf(node).put("leaksBehind", hash));
  }

  private void markRetracted(SupportGraph graph) {
    if (RetractionEffects.inFiles(graph).findAny().isPresent()) {
      for (RetractionEffects.Resting each :
          SnapshotAnalysis.undecided(graph, List.of()).retractions().resting()) {
        propertiesOf(graph.numberOf(each.record().ref()))
            .putAll(
                Map.of(
                    "retractedBehind",
                    snapshot.keysOf(each.on()),
                    "retractionSentence",
                    each.sentence(graph::nameOf)));
      }
    }
  }

  private void markCycles() {
    table.edges().stream()
        .filter(
            edge ->
                edge.type().has(LinkType.Trait.CYCLES)
                    && edge.from() != edge.to()
                    && !leavesItsLayer(edge))
        .collect(
            groupingBy(
                edge -> edge.properties().getOrDefault(Link.SCOPE, "").toString(),
                TreeMap::new,
                toList()))
        .values()
        .forEach(
            links -> {
              loopsAmong(links).forEach(loop -> mark(loop, "loop", "component"));
              loopsAmong(
                      links.stream().filter(link -> link.type() == LinkType.SPECIALIZES).toList())
                  .forEach(loop -> mark(loop, "specializationLoop", "component"));
            });
  }

  /** Such a link has a finding of its own, and leads to no parent. */
  private boolean leavesItsLayer(Edge edge) {
    Kind from = table.kind(edge.from());
    return from.has(Kind.Trait.LAYERED) && !from.equals(table.kind(edge.to()));
  }

  /** A loop of derivations alone is a cycle, and has its own rule. */
  private void markCircularSupport() {
    loopsAmong(table.edges().stream().filter(edge -> support.isFollowed(edge.number())).toList())
        .stream()
        .filter(loop -> loop.stream().anyMatch(link -> !link.type().has(LinkType.Trait.ORIGINS)))
        .forEach(loop -> mark(loop, "supportLoop", "supportComponent"));
  }

  /** The links within each strongly connected component. */
  private static Collection<List<Edge>> loopsAmong(List<Edge> links) {
    // Numbered afresh, since a file may have thousands of small bundles.
    int[] nodes =
        links.stream()
            .flatMapToInt(link -> IntStream.of(link.from(), link.to()))
            .collect(RoaringBitmap::new, RoaringBitmap::add, (one, other) -> one.or(other))
            .toArray();
    IntUnaryOperator number = node -> Arrays.binarySearch(nodes, node);
    var graph = new Digraph.Builder();
    links.forEach(link -> graph.add(number.applyAsInt(link.from()), number.applyAsInt(link.to())));
    var components = new Components(graph.build(nodes.length));
    IntUnaryOperator component = number.andThen(components::of);
    return links.stream()
        .filter(link -> component.applyAsInt(link.from()) == component.applyAsInt(link.to()))
        .collect(groupingBy(link -> component.applyAsInt(link.from())))
        .values();
  }

  /** With the key of the loop's first record. */
  private void mark(List<Edge> loop, String ofLink, String ofRecord) {
    String first =
        snapshot.keyOf(loop.stream().map(link -> table.ref(link.from())).min(BY_ID).orElseThrow());
    for (Edge link : loop) {
      ofLinks.computeIfAbsent(link.number(), key -> new HashMap<>(4)).put(ofLink, first);
      propertiesOf(link.from()).putIfAbsent(ofRecord, first);
    }
  }

  private Map<String, Object> propertiesOf(int node) {
    return ofRecords.computeIfAbsent(node, key -> new HashMap<>(4));
  }
}
