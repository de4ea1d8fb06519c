package dev.stemma.support;

import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which two records of a snapshot may be decided to be one. */
record SameOriginValidator(SupportGraph graph, Map<Integer, Conclusion> conclusions) {
  /**
   * Why these two may not, if so. It names no record, since a report may have to leave names out.
   */
  Optional<String> objectionTo(Ref one, Ref other) {
    if (!graph.has(one) || !graph.has(other)) {
      return Optional.of("One of the two is not in this snapshot.");
    }
    if (Stream.of(one, other).mapToInt(graph::numberOf).anyMatch(this::putsForwardSupport)) {
      return Optional.of(
          "One of the two is a conclusion, and only what conclusions rest on can be joined.");
    }
    SupportGraph.Node first = graph.node(graph.numberOf(one));
    SupportGraph.Node second = graph.node(graph.numberOf(other));
    if ((first.kind().role() == Kind.Role.AGENT) != (second.kind().role() == Kind.Role.AGENT)) {
      return Optional.of("One of the two is an actor or a system, and the other is not.");
    }
    if (first.subject() != null
        && second.subject() != null
        && !first.subject().equals(second.subject())) {
      return Optional.of("The two are about different subjects.");
    }
    return Optional.empty();
  }

  /**
   * In some formats every derived record counts as a conclusion. One that only names its parents
   * and sources, and that another rests on, is also the middle of a path, and may be joined as
   * such.
   */
  private boolean putsForwardSupport(int node) {
    Conclusion conclusion = conclusions.get(node);
    if (conclusion == null || conclusion.members().links().isEmpty()) {
      return false;
    }
    return conclusion.record().kind().isAllSupport()
        || !graph.isMember(node)
        || !conclusion.members().links().stream()
            .allMatch(link -> link.edge().has(LinkType.Trait.ORIGINS));
  }

  /** Of each pair, only the latest entry counts. */
  List<SameOrigin.Status> statusOf(List<SameOrigin> trail) {
    Map<List<Ref>, Integer> latest = new HashMap<>();
    IntStream.range(0, trail.size()).forEach(i -> latest.put(trail.get(i).both().toList(), i));
    Set<Integer> counting = Set.copyOf(latest.values());
    List<SameOrigin.Status> statuses = new ArrayList<>();
    for (SameOrigin entry : trail) {
      boolean holds = counting.contains(statuses.size()) && !entry.withdrawn();
      boolean joins = holds && entry.decision().joins();
      String lapsed = joins ? objectionTo(entry.one(), entry.other()).orElse(null) : null;
      statuses.add(new SameOrigin.Status(entry, joins && lapsed == null, lapsed, holds));
    }
    return statuses;
  }
}
