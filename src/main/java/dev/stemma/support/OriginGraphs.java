package dev.stemma.support;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.topology.DisjointSets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A graph's tracings along each route, with and without the decisions, each made on first use. */
final class OriginGraphs {
  private final SupportGraph graph;
  private final List<SameOrigin> decisions;
  private final Map<FollowedLinks, OriginGraph> recorded = new ConcurrentHashMap<>();
  private final Map<FollowedLinks, OriginGraph> decided = new ConcurrentHashMap<>();

  OriginGraphs(SupportGraph graph, List<SameOrigin> decisions) {
    this.graph = graph;
    this.decisions = decisions;
  }

  SupportGraph graph() {
    return graph;
  }

  OriginGraph recorded(FollowedLinks route) {
    return recorded.computeIfAbsent(route, key -> new OriginGraph(graph, route, List.of()));
  }

  OriginGraph decided(FollowedLinks route) {
    return decisions.isEmpty()
        ? recorded(route)
        : decided.computeIfAbsent(route, key -> new OriginGraph(graph, route, decisions));
  }

  /** Which records were decided to be one paper, and not merely one origin. */
  DisjointSets<Ref> copies() {
    return copiesBy(decisions);
  }

  boolean hasCopies() {
    return decisions.stream().anyMatch(each -> each.decision() == SameOrigin.Decision.COPY);
  }

  static DisjointSets<Ref> copiesBy(List<SameOrigin> decisions) {
    var copies = new DisjointSets<Ref>();
    decisions.stream()
        .filter(each -> each.decision() == SameOrigin.Decision.COPY)
        .forEach(each -> copies.join(each.one(), each.other()));
    return copies;
  }

  /** Ready to count any of these members. */
  Side.Counter counter(FollowedLinks route, List<Members.Member> members) {
    var asRecorded = new OriginSets(recorded(route), members.stream());
    return new Side.Counter(
        asRecorded,
        decisions.isEmpty() ? asRecorded : new OriginSets(decided(route), members.stream()));
  }

  /** Ready to count the members of any of these conclusions. */
  Side.Counter counterOfMembers(FollowedLinks route, Collection<Conclusion> conclusions) {
    return counter(
        route,
        conclusions.stream()
            .flatMap(conclusion -> conclusion.members().links().stream())
            .map(Members.Link::member)
            .toList());
  }

  /** Ready to count the evaluations of any claim among these conclusions. */
  Side.Counter counterOfEvaluations(Collection<Conclusion> conclusions) {
    return counter(
        FollowedLinks.CONTENT,
        conclusions.stream()
            .filter(conclusion -> conclusion.verdicts().size() > 1)
            .flatMap(claim -> graph.evaluationsAsMembers(claim.node()).stream())
            .toList());
  }
}
