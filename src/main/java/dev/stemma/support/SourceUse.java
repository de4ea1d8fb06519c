package dev.stemma.support;

import dev.stemma.model.Ref;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An origin or a named source, and how much rests on it. That says nothing of whether it is sound.
 *
 * @param sort its kind, or a finer word that its format has for it
 * @param conclusions how many conclusions have a relevant member that reaches it, on either side. A
 *     claim is not counted beside its evaluations
 * @param subjects for a named source, the subjects of the records that name it
 */
public record SourceUse(
    Ref origin, String sort, int conclusions, int conclusionsWithDecisions, List<String> subjects) {
  static List<SourceUse> of(
      OriginGraphs tracings,
      Collection<Conclusion> all,
      Map<Integer, SortedSet<String>> namedUnder) {
    List<List<Members.Member>> members =
        all.stream()
            .filter(each -> !each.isClaim())
            .map(each -> each.members().relevant())
            .toList();
    Function<OriginGraph, int[]> count =
        tracing -> tracing.countReaching(members.stream().map(tracing::unitsOf).toList());
    OriginGraph recorded = tracings.recorded(FollowedLinks.SUPPORT);
    OriginGraph decided = tracings.decided(FollowedLinks.SUPPORT);
    int[] asRecorded = count.apply(recorded);
    int[] asDecided = decided.equals(recorded) ? asRecorded : count.apply(decided);
    SupportGraph graph = tracings.graph();
    return IntStream.range(0, graph.size())
        .filter(
            node -> {
              int unit = recorded.unitOf(node);
              return namedUnder.containsKey(node)
                  || (recorded.isOrigin(unit)
                      && recorded.first(unit).ref().equals(graph.ref(node))
                      && asRecorded[unit] + asDecided[decided.unitOf(node)] > 0);
            })
        .mapToObj(
            node ->
                new SourceUse(
                    graph.ref(node),
                    graph.node(node).sort(),
                    asRecorded[recorded.unitOf(node)],
                    asDecided[decided.unitOf(node)],
                    List.copyOf(namedUnder.getOrDefault(node, Collections.emptySortedSet()))))
        .sorted(
            Comparator.comparingInt(SourceUse::conclusionsWithDecisions)
                .reversed()
                .thenComparing(SourceUse::origin))
        .toList();
  }
}
