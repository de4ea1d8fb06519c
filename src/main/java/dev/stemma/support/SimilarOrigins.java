package dev.stemma.support;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.model.NameSkeleton;
import dev.stemma.model.Ref;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Origins, or records on the way to them, whose ids are so alike that they may be one. Only a user
 * can say that they are.
 */
public record SimilarOrigins(List<Ref> origins) {
  /**
   * Two of which one rests on the other are not suggested. Only so many records are looked at for
   * that, or each pair along a chain would walk all of it.
   */
  private static final int NEAREST = 100;

  public static List<SimilarOrigins> in(SnapshotAnalysis analysis) {
    SupportGraph graph = analysis.graph();
    OriginGraph originGraph = analysis.originGraph();
    BiPredicate<Ref, Ref> leadsTo =
        (from, to) ->
            originGraph
                .outwardFrom(Stream.of(from))
                .limit(NEAREST)
                .anyMatch(originGraph.sameAs(to).get(0)::equals);
    return analysis.once(
        SimilarOrigins.class,
        () ->
            among(
                Stream.concat(
                        SourceUse.in(analysis, Set.of()).stream().map(SourceUse::origin),
                        IntStream.range(0, graph.size())
                            .filter(graph::isMember)
                            .mapToObj(graph::ref))
                    .distinct(),
                (one, other) ->
                    analysis.decisions().objectionTo(one, other).isEmpty()
                        && !leadsTo.test(one, other)
                        && !leadsTo.test(other, one)));
  }

  static List<SimilarOrigins> among(Stream<Ref> origins, BiPredicate<Ref, Ref> worthJoining) {
    return origins
        .sorted()
        .collect(groupingBy(origin -> NameSkeleton.of(origin.id()), LinkedHashMap::new, toList()))
        .entrySet()
        .stream()
        .filter(alike -> !alike.getKey().isEmpty())
        .map(Map.Entry::getValue)
        .map(
            alike ->
                alike.stream()
                    .filter(
                        each -> each.equals(alike.get(0)) || worthJoining.test(alike.get(0), each))
                    .toList())
        .filter(alike -> alike.size() > 1)
        .map(SimilarOrigins::new)
        .toList();
  }
}
