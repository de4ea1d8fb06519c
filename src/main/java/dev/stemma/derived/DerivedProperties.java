package dev.stemma.derived;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.support.FollowedLinks;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.SupportGraph.Edge;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.whatif.RetractionEffects;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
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

  private final IntFunction<Map<String, Object>> ownProperties;
  private final SupportGraph graph;
  private final SnapshotKey snapshot;
  private final Map<Integer, Map<String, Object>> ofRecords = new TreeMap<>();
  private final Map<Integer, Map<String, Object>> ofLinks = new HashMap<>();

  /** {@code ownProperties} are those that its file gives a link, by its number. */
  public DerivedProperties(
      IntFunction<Map<String, Object>> ownProperties, SupportGraph graph, SnapshotKey snapshot) {
    this.ownProperties = ownProperties;
    this.graph = graph;
    this.snapshot = snapshot;
    var analysis = SnapshotAnalysis.of(graph);
    new SupportProperties(analysis, this).mark();
    markRetracted(analysis);
    Leaks.in(graph).forEach(this::markLeak);
    markCycles();
    if (hasSupportBehindMembers()) {
      markCircularSupport();
    }
  }

  /** Properties to add, by the number of the record. */
  public Map<Integer, Map<String, Object>> ofRecords() {
    return ofRecords;
  }

  /** All that a link has, its own included. */
  public Map<String, Object> propertiesOf(Edge edge) {
    return union(ownProperties.apply(edge.number()), ofLinks.getOrDefault(edge.number(), Map.of()));
  }

  void mark(Edge link, Map<String, Object> properties) {
    ofLinks.merge(link.number(), properties, DerivedProperties::union);
  }

  String keyOf(Ref record) {
    return snapshot.keyOf(record);
  }

  private static Map<String, Object> union(Map<String, Object> some, Map<String, Object> more) {
    if (more.isEmpty()) {
      return some;
    }
    Map<String, Object> all = new HashMap<>(some);
    all.putAll(more);
    return all;
  }

  private void markRetracted(SnapshotAnalysis analysis) {
    if (graph.retractions().findAny().isPresent()) {
      for (RetractionEffects.Resting each : RetractionEffects.in(analysis).resting()) {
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

  private void markLeak(int node, Leaks.Leak leak) {
    propertiesOf(node).put("leaksTo", snapshot.keysOf(leak.to()));
    Optional.ofNullable(leak.behind())
        .ifPresent(hash -> propertiesOf(node).put("leaksBehind", hash));
  }

  private void markCycles() {
    graph.edges().stream()
        .filter(
            edge ->
                edge.type().has(LinkType.Trait.CYCLES)
                    && edge.from() != edge.to()
                    && !leavesItsLayer(edge))
        .collect(
            groupingBy(
                edge -> ownProperties.apply(edge.number()).getOrDefault(Link.SCOPE, "").toString(),
                TreeMap::new,
                toList()))
        .values()
        .forEach(
            links -> {
              loopsAmong(links).forEach(loop -> mark(loop, "loop", "component"));
              loopsAmong(
                      links.stream()
                          .filter(link -> !link.type().has(LinkType.Trait.LINEAGE))
                          .toList())
                  .forEach(loop -> mark(loop, "specializationLoop", "component"));
            });
  }

  /** Such a link has a finding of its own, and leads to no parent. */
  private boolean leavesItsLayer(Edge edge) {
    Kind from = graph.node(edge.from()).kind();
    return from.has(Kind.Trait.LAYERED) && !from.equals(graph.node(edge.to()).kind());
  }

  /** If not, all routes from members are derivations, and none can lead into a loop of support. */
  private boolean hasSupportBehindMembers() {
    var offering = new BitSet();
    graph.edges().stream()
        .filter(edge -> edge.has(LinkType.Trait.MEMBERS) && !edge.has(LinkType.Trait.ORIGINS))
        .forEach(edge -> offering.set(edge.from()));
    return graph.edges().stream()
        .filter(edge -> edge.has(LinkType.Trait.MEMBERS) || edge.has(LinkType.Trait.ORIGINS))
        .anyMatch(
            edge ->
                offering.get(edge.to())
                    || (graph.node(edge.to()).isClaim() && !graph.node(edge.from()).isClaim()));
  }

  /** A loop of derivations alone is a cycle, and has its own rule. */
  private void markCircularSupport() {
    loopsAmong(
            graph.edges().stream()
                .filter(edge -> FollowedLinks.SUPPORT.follows(edge, graph.node(edge.from()).kind()))
                .toList())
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
        snapshot.keyOf(loop.stream().map(link -> graph.ref(link.from())).min(BY_ID).orElseThrow());
    for (Edge link : loop) {
      mark(link, Map.of(ofLink, first));
      propertiesOf(link.from()).putIfAbsent(ofRecord, first);
    }
  }

  Map<String, Object> propertiesOf(int node) {
    return ofRecords.computeIfAbsent(node, key -> new HashMap<>(4));
  }
}
