package dev.stemma.support;

import static java.util.stream.Collectors.toCollection;

import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.topology.Components;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.Dominators;
import dev.stemma.topology.ReachIndex;
import dev.stemma.topology.ShortestPaths;
import dev.stemma.topology.VertexCut;
import dev.stemma.util.Lazy;
import dev.stemma.util.Memo;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The ways from records to their origins, under some same-origin decisions.
 *
 * <p>It speaks of <em>units</em>: a record, with those that were decided to be the same, and with
 * all the others of a loop that it is in. No way leads to a higher unit. A unit is an origin if no
 * way leads on from it.
 */
public final class OriginGraph {
  private final SupportGraph graph;

  private final Map<Integer, List<Ref>> joined = new HashMap<>();
  private final int[] standsFor;
  private final Digraph links;
  private final Components units;
  private final Digraph parents;
  private final int[] firstOfUnit;

  private final ShortestPaths paths;
  private final Supplier<Dominators> dominators;
  private final Supplier<Digraph> children;
  private final Supplier<Digraph> products = Lazy.of(this::findProducts);
  private final Memo memo = new Memo();

  /** Each list of {@code groups} has records that count as one, in order. */
  public OriginGraph(SupportGraph graph, FollowedLinks route, List<List<Ref>> groups) {
    this.graph = graph;
    standsFor = IntStream.range(0, graph.size()).toArray();
    groups.forEach(this::join);
    links = follow(route);
    units = Components.longestFirst(links);
    parents = units.between(links);
    firstOfUnit = new int[units.count()];
    for (int unit = 0; unit < units.count(); unit++) {
      int[] nodes = units.nodes(unit);
      firstOfUnit[unit] =
          nodes.length == 1
              ? nodes[0]
              : IntStream.of(nodes).boxed().min(graph.order()).orElseThrow();
    }
    paths = new ShortestPaths(links, units, parents, graph.order());
    dominators = Lazy.of(() -> new Dominators(parents));
    children = Lazy.of(parents::reversed);
  }

  /** As {@link SnapshotAnalysis#once}, for what only a same-origin decision changes. */
  public <T> T once(Object key, Supplier<T> work) {
    return memo.get(key, work);
  }

  /** The first of the records that are one takes the links of all. */
  private void join(List<Ref> group) {
    int first = graph.numberOf(group.get(0));
    group.forEach(record -> standsFor[graph.numberOf(record)] = first);
    joined.put(first, group);
  }

  private Digraph follow(FollowedLinks route) {
    var steps = new Digraph.Builder();
    route.forEachStep(
        graph,
        (from, to) -> {
          if (standsFor[from] != standsFor[to]) {
            steps.add(standsFor[from], standsFor[to]);
          }
        });
    return steps.build(graph.size());
  }

  private Digraph findProducts() {
    var made = new Digraph.Builder();
    graph.edges().stream()
        .filter(edge -> edge.has(LinkType.Trait.MAKERS))
        // The file in which a claim is written down did not make it.
        .filter(edge -> graph.node(edge.to()).kind().role() != Kind.Role.OUTSIDE_SOURCE)
        .forEach(edge -> made.add(unitOf(edge.to()), unitOf(edge.from())));
    return made.build(units.count());
  }

  public SupportGraph graph() {
    return graph;
  }

  /**
   * The node that has this one's links: itself, unless it was decided to be the same as another.
   */
  public int standsFor(int node) {
    return standsFor[node];
  }

  public int unitOf(int node) {
    return units.of(standsFor[node]);
  }

  public int unitOf(Ref record) {
    return unitOf(graph.numberOf(record));
  }

  public int[] unitsOf(List<Members.Member> members) {
    return members.stream().mapToInt(member -> unitOf(member.node())).toArray();
  }

  /** The record by which a unit goes. */
  public SupportGraph.Node first(int unit) {
    return graph.node(firstOfUnit[unit]);
  }

  /** That record, and those that were decided to be the same. */
  List<Ref> refsOf(int unit) {
    return sameAs(firstOfUnit[unit]);
  }

  List<Ref> sameAs(int node) {
    return joined.getOrDefault(standsFor[node], List.of(graph.ref(node)));
  }

  public List<Ref> sameAs(Ref record) {
    return sameAs(graph.numberOf(record));
  }

  /**
   * Some records, then their parents and sources, and so on. Of those that are one, it has the
   * first.
   */
  public Stream<Ref> outwardFrom(Stream<Ref> records) {
    return paths
        .outwardFrom(records.map(record -> standsFor[graph.numberOf(record)]).distinct().toList())
        .mapToObj(graph::ref);
  }

  /** These units, and all that lead to one of them. */
  public RoaringBitmap restingOn(int... some) {
    return closure(some, children());
  }

  /** These units, and all that they lead to. */
  RoaringBitmap behind(int... some) {
    return closure(some, parents);
  }

  /** To doubt an actor, a system or an activity is to doubt what it made, and what that made. */
  public RoaringBitmap withProducts(int... some) {
    return closure(some, products());
  }

  private static RoaringBitmap closure(int[] starts, Digraph steps) {
    RoaringBitmap found = RoaringBitmap.bitmapOfUnordered(starts);
    Deque<Integer> open = found.stream().boxed().collect(toCollection(ArrayDeque::new));
    while (!open.isEmpty()) {
      int unit = open.pop();
      for (int i = 0; i < steps.degree(unit); i++) {
        if (found.checkedAdd(steps.target(unit, i))) {
          open.push(steps.target(unit, i));
        }
      }
    }
    return found;
  }

  boolean isLoop(int unit) {
    return units.isLoop(unit);
  }

  public boolean isOrigin(int unit) {
    return parents.degree(unit) == 0;
  }

  /** From each unit to those that it rests on directly. */
  public Digraph parents() {
    return parents;
  }

  public Digraph children() {
    return children.get();
  }

  /** From each actor, system or activity to what it made. */
  public Digraph products() {
    return products.get();
  }

  public Dominators dominators() {
    return dominators.get();
  }

  /** Each step of the trail, between the nodes that stand for others. */
  Digraph links() {
    return links;
  }

  int sizeOf(int unit) {
    return units.nodes(unit).length;
  }

  /** Between nodes, not units. */
  ShortestPaths paths() {
    return paths;
  }

  /** The unit nearest to the origins that all these rest on alone: their cut, if its size is 1. */
  OptionalInt soleSource(int[] starts) {
    OptionalInt nearest = dominators().nearestToAll(starts);
    return nearest.isEmpty() ? nearest : OptionalInt.of(dominators().farthest(nearest.getAsInt()));
  }

  /** The fewest units that would have to be wrong for none of these to reach an origin. */
  int[] cut(int[] starts) {
    OptionalInt sole = soleSource(starts);
    return sole.isPresent()
        ? new int[] {sole.getAsInt()}
        : VertexCut.between(starts, parents, dominators());
  }

  /** For each unit, how many of these groups of units lead to it. */
  int[] countReaching(List<int[]> groups) {
    return indexOfAllBehind(groups).countReaching(groups);
  }

  public ReachIndex indexOfAllBehind(List<int[]> groups) {
    var starts = new BitSet();
    groups.forEach(group -> IntStream.of(group).forEach(starts::set));
    return new ReachIndex(parents, unit -> true, starts);
  }
}
