package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Works out the properties that the import stores on records, and that the rules about support
 * read. Cypher could do so for one record, but not for all in linear time. {@code
 * docs/reference/graph.md} describes each property.
 */
final class SupportProperties {
  private final SupportGraph graph;
  private final OriginGraphs tracings;
  private final Sentences sentences;
  private final Map<Integer, Ref> mostShared = new HashMap<>();
  private final boolean hasSupportBehindMembers;
  private final Map<Integer, Map<String, Object>> ofRecords = new TreeMap<>();
  private final Map<Integer, Map<String, Object>> ofLinks = new HashMap<>();

  SupportProperties(SupportGraph graph) {
    this.graph = graph;
    tracings = new OriginGraphs(graph, List.of());
    sentences = Sentences.of(graph);
    hasSupportBehindMembers = findSupportBehindMembers();
    Collection<Conclusion> all = Conclusion.allIn(graph).values();
    List<Conclusion> withSeveralMembers =
        all.stream().filter(each -> !each.isClaim() && each.members().links().size() > 1).toList();
    if (!withSeveralMembers.isEmpty()) {
      Side.Counter support = tracings.counterOfMembers(FollowedLinks.SUPPORT, withSeveralMembers);
      OriginSets content =
          (hasSupportBehindMembers
                  ? tracings.counterOfMembers(FollowedLinks.CONTENT, withSeveralMembers)
                  : support)
              .recorded();
      withSeveralMembers.forEach(conclusion -> markMembers(conclusion, support, content));
    }
    List<Conclusion> claims = all.stream().filter(each -> each.verdicts().size() > 1).toList();
    if (!claims.isEmpty()) {
      Side.Counter evaluations = tracings.counterOfEvaluations(claims);
      claims.forEach(claim -> markEvaluations(claim, evaluations));
    }
    countOrigins();
  }

  /** For each record whose members share, the origin of their largest group. */
  Map<Integer, Ref> mostShared() {
    return mostShared;
  }

  /** By the number of the record. */
  Map<Integer, Map<String, Object>> ofRecords() {
    return ofRecords;
  }

  Map<String, Object> ofLink(int number) {
    return ofLinks.getOrDefault(number, Map.of());
  }

  /** If not, all routes from members are derivations, and none can lead into a loop of support. */
  boolean hasSupportBehindMembers() {
    return hasSupportBehindMembers;
  }

  private boolean findSupportBehindMembers() {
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

  /** Whether the way from a conclusion to its origins may take this link. */
  boolean isFollowed(int link) {
    SupportGraph.Edge edge = graph.edges().get(link);
    return FollowedLinks.SUPPORT.follows(edge, graph.node(edge.from()).kind());
  }

  private void markMembers(Conclusion conclusion, Side.Counter counter, OriginSets content) {
    Members members = conclusion.members();
    Side all = counter.count(members, null);
    if (!all.shares()) {
      return;
    }
    String subject = sentences.quoted(conclusion.record().ref());
    store(conclusion.node(), "members", all);
    mark(members, link -> true, all.recorded().grouped(), "sharedOrigin", "other");
    List<String> said = new ArrayList<>();
    boolean byContent = false;
    for (Bearing bearing : List.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)) {
      Predicate<Members.Link> onSide = link -> link.side() == bearing;
      Side side =
          members.links().stream().allMatch(onSide)
              ? new Side(Sentences.Role.of(bearing), all.recorded(), all.decided())
              : counter.count(members, bearing);
      if (side.shares()) {
        store(conclusion.node(), bearing.toString(), side);
        said.add(side.sentence(sentences, subject));
        mark(members, onSide, side.recorded().grouped(), "sharedOrigin", "same_side");
        byContent |= markSharedContent(members, onSide, content);
      }
    }
    if (!said.isEmpty()) {
      describe(conclusion, byContent ? "content" : "support", String.join(" ", said));
    } else if (conclusion.record().kind().has(Kind.Trait.STANDS_FOR_MEMBERS)) {
      describe(
          conclusion,
          "across_sides",
          all.sentence(sentences, subject)
              + " No two that share an origin both support or both contradict.");
    }
  }

  private void describe(Conclusion conclusion, String sharing, String sentence) {
    propertiesOf(conclusion.node()).putAll(Map.of("sharing", sharing, "sharingSentence", sentence));
  }

  /**
   * Marks the members that share an origin by derivation alone, leaving out what an assessing
   * record merely cites. Baselines and triage hold findings' keys, and these members are what a key
   * hashes.
   */
  private boolean markSharedContent(
      Members members, Predicate<Members.Link> onSide, OriginSets content) {
    boolean assesses = members.links().stream().anyMatch(link -> link.edge().bearing() != null);
    Predicate<Members.Link> counted =
        onSide.and(link -> !assesses || link.edge().bearing() != null);
    List<Members.Member> some = members.where(counted);
    List<Members.Member> grouped =
        content.groups(some).grouped().stream().mapToObj(some::get).toList();
    mark(members, counted, grouped, "sharedContent", true);
    return !grouped.isEmpty();
  }

  private void markEvaluations(Conclusion claim, Side.Counter counter) {
    Side side = counter.count(Sentences.Role.EVALUATIONS, graph.evaluationsAsMembers(claim.node()));
    if (side.shares()) {
      store(claim.node(), "evaluations", side);
      propertiesOf(claim.node())
          .put("sharingSentence", side.sentence(sentences, sentences.quoted(claim.record().ref())));
      side.recorded().grouped().stream()
          .flatMap(evaluation -> graph.edgesFrom(evaluation.node()))
          .filter(edge -> edge.type() == LinkType.EVALUATES)
          .forEach(edge -> propertiesOf(edge).put("sharedOrigin", "other"));
    }
  }

  private void countOrigins() {
    List<Members.Member> counting =
        IntStream.range(0, graph.size())
            .filter(
                node ->
                    graph.node(node).kind().has(Kind.Trait.COUNTS_ORIGINS)
                        && !graph.node(node).missing())
            .mapToObj(node -> new Members.Member(node, graph.ref(node)))
            .toList();
    if (counting.isEmpty()) {
      return;
    }
    OriginSets origins = tracings.counter(FollowedLinks.SUPPORT, counting).recorded();
    RoaringBitmap ends = origins.ends();
    Map<String, RoaringBitmap> endsByKind = new TreeMap<>();
    for (int end : ends) {
      endsByKind
          .computeIfAbsent(origins.first(end).ref().kind(), kind -> new RoaringBitmap())
          .add(end);
    }
    for (Members.Member record : counting) {
      RoaringBitmap reached = origins.of(record);
      Map<String, Object> properties = propertiesOf(record.node());
      properties.put("origins", RoaringBitmap.andCardinality(ends, reached));
      properties.put(
          "originKinds",
          endsByKind.entrySet().stream()
              .filter(ofKind -> RoaringBitmap.intersects(ofKind.getValue(), reached))
              .map(Map.Entry::getKey)
              .toList());
    }
  }

  private void store(int node, String name, Side side) {
    OriginSets origins = side.recorded().origins();
    Ref origin =
        origins
            .tracing()
            .first(origins.unitOf(origins.bestKnown(side.recorded().groups().get(0).origins())))
            .ref();
    if (name.equals(Bearing.SUPPORTS.toString()) || !mostShared.containsKey(node)) {
      mostShared.put(node, origin);
    }
    propertiesOf(node).put(name, side.recorded().members().size());
    propertiesOf(node).put(name + "AtMost", side.recorded().atMost());
  }

  private void mark(
      Members members,
      Predicate<Members.Link> among,
      List<Members.Member> marked,
      String property,
      Object value) {
    Set<Members.Member> wanted = new HashSet<>(marked);
    for (Members.Link link : members.links()) {
      if (among.test(link) && wanted.contains(link.member())) {
        propertiesOf(link.edge()).put(property, value);
      }
    }
  }

  private Map<String, Object> propertiesOf(int node) {
    return ofRecords.computeIfAbsent(node, key -> new HashMap<>());
  }

  private Map<String, Object> propertiesOf(SupportGraph.Edge link) {
    return ofLinks.computeIfAbsent(link.number(), key -> new HashMap<>(4));
  }
}
