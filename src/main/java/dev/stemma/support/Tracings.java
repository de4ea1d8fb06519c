package dev.stemma.support;

import dev.stemma.decisions.SameOrigin;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A graph's tracings along each route, with and without the decisions, each made on first use. */
final class Tracings {
  private final SupportGraph graph;
  private final List<SameOrigin> decisions;
  private final Map<Route, Tracing> recorded = new ConcurrentHashMap<>();
  private final Map<Route, Tracing> decided = new ConcurrentHashMap<>();

  Tracings(SupportGraph graph, List<SameOrigin> decisions) {
    this.graph = graph;
    this.decisions = decisions;
  }

  SupportGraph graph() {
    return graph;
  }

  Tracing recorded(Route route) {
    return recorded.computeIfAbsent(route, key -> new Tracing(graph, route, List.of()));
  }

  Tracing decided(Route route) {
    return decisions.isEmpty()
        ? recorded(route)
        : decided.computeIfAbsent(route, key -> new Tracing(graph, route, decisions));
  }

  /** Ready to count any of these members. */
  Side.Counter counter(Route route, List<Members.Member> members) {
    var asRecorded = new OriginSets(recorded(route), members.stream());
    return new Side.Counter(
        asRecorded,
        decisions.isEmpty() ? asRecorded : new OriginSets(decided(route), members.stream()));
  }

  /** Ready to count the members of any of these conclusions. */
  Side.Counter counterOfMembers(Route route, Collection<Conclusion> conclusions) {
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
        Route.CONTENT,
        conclusions.stream()
            .filter(conclusion -> conclusion.verdicts().size() > 1)
            .flatMap(claim -> graph.evaluationsAsMembers(claim.node()).stream())
            .toList());
  }
}
