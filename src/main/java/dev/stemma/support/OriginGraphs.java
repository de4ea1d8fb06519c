package dev.stemma.support;

import dev.stemma.util.Tasks;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A graph's tracings along each route, with and without the decisions, each made on first use. */
final class OriginGraphs {
  private final SupportGraph graph;
  private final Joins joins;
  private final Supplier<OriginGraph> ofDocuments = Tasks.once(this::traceDocuments);
  private final Map<FollowedLinks, OriginGraph> recorded = new ConcurrentHashMap<>();
  private final Map<FollowedLinks, OriginGraph> decided = new ConcurrentHashMap<>();

  OriginGraphs(SupportGraph graph, Joins joins) {
    this.graph = graph;
    this.joins = joins;
  }

  SupportGraph graph() {
    return graph;
  }

  OriginGraph recorded(FollowedLinks route) {
    return recorded.computeIfAbsent(route, key -> new OriginGraph(graph, route, List.of()));
  }

  OriginGraph decided(FollowedLinks route) {
    return joins.origins().isEmpty()
        ? recorded(route)
        : decided.computeIfAbsent(route, key -> new OriginGraph(graph, route, joins.origins()));
  }

  /** With only the copies of one document joined, and not the reports of one study. */
  OriginGraph ofDocuments() {
    return ofDocuments.get();
  }

  private OriginGraph traceDocuments() {
    return hasCopies()
        ? new OriginGraph(graph, FollowedLinks.SUPPORT, joins.documents())
        : recorded(FollowedLinks.SUPPORT);
  }

  Joins joins() {
    return joins;
  }

  boolean hasCopies() {
    return !joins.documents().isEmpty();
  }

  /** Ready to count any of these members. */
  Side.Counter counter(FollowedLinks route, List<Members.Member> members) {
    var asRecorded = new OriginSets(recorded(route), members.stream());
    return new Side.Counter(
        asRecorded,
        joins.origins().isEmpty() ? asRecorded : new OriginSets(decided(route), members.stream()));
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
