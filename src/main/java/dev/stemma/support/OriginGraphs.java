package dev.stemma.support;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Ref;
import dev.stemma.topology.DisjointSets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.commons.collections4.ListUtils;

/** A graph's tracings along each route, with and without the decisions, each made on first use. */
final class OriginGraphs {
  private final SupportGraph graph;
  private final List<SameOrigin> decisions;
  private final Map<FollowedLinks, OriginGraph> recorded = new ConcurrentHashMap<>();
  private final Map<FollowedLinks, OriginGraph> decided = new ConcurrentHashMap<>();

  OriginGraphs(SupportGraph graph, List<SameOrigin> decisions) {
    this.graph = graph;
    this.decisions =
        decisions.isEmpty() ? decisions : ListUtils.union(decisions, onTheirTrials(decisions));
  }

  /** Papers of one study that each name one trial name the same, however they call it. */
  private List<SameOrigin> onTheirTrials(List<SameOrigin> made) {
    var studies = new DisjointSets<Ref>();
    made.forEach(each -> studies.join(each.one(), each.other()));
    Map<Ref, Ref> trialOf = new HashMap<>();
    List<SameOrigin> implied = new ArrayList<>();
    for (SameOrigin each : made) {
      for (Ref paper : List.of(each.one(), each.other())) {
        int node = graph.numberOf(paper);
        List<Ref> trials =
            graph.node(node).publication().isPresent()
                ? Members.refs(graph.membersOf(node).on(null))
                : List.of();
        if (trials.size() == 1) {
          Ref first = trialOf.computeIfAbsent(studies.leastWith(paper), study -> trials.get(0));
          if (!first.equals(trials.get(0))) {
            implied.add(
                new SameOrigin(
                    first,
                    trials.get(0),
                    SameOrigin.Decision.SAME,
                    each.by(),
                    each.reason(),
                    each.at()));
          }
        }
      }
    }
    return implied;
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

  /** Under only the decisions that two records are one paper. */
  OriginGraph ofPapers() {
    return under(each -> each.decision() == SameOrigin.Decision.COPY);
  }

  /** A paper is not retracted with another paper on its study. */
  OriginGraph forRetractions() {
    return under(
        each ->
            each.decision() == SameOrigin.Decision.COPY
                || each.both()
                    .anyMatch(
                        record -> graph.node(graph.numberOf(record)).publication().isEmpty()));
  }

  private OriginGraph under(Predicate<SameOrigin> counts) {
    List<SameOrigin> some = decisions.stream().filter(counts).toList();
    return some.size() == decisions.size()
        ? decided(FollowedLinks.SUPPORT)
        : some.isEmpty()
            ? recorded(FollowedLinks.SUPPORT)
            : new OriginGraph(graph, FollowedLinks.SUPPORT, some);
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
