package dev.stemma.support;

import dev.stemma.model.Ref;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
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

  /** By how many conclusions rest on them. {@code others} are listed even if they are neither. */
  public static List<SourceUse> in(SnapshotAnalysis analysis, Set<Ref> others) {
    SupportGraph graph = analysis.graph();
    List<List<Members.Member>> members =
        graph.conclusions().values().stream()
            .filter(each -> !each.isClaim())
            .map(each -> each.members().relevant())
            .toList();
    Function<OriginGraph, int[]> count =
        originGraph ->
            originGraph.countReaching(members.stream().map(originGraph::unitsOf).toList());
    OriginGraph recorded = analysis.originGraph(Joined.AS_RECORDED);
    OriginGraph decided = analysis.originGraph();
    int[] asRecorded = count.apply(recorded);
    int[] asDecided = decided.equals(recorded) ? asRecorded : count.apply(decided);

    return IntStream.range(0, graph.size())
        .filter(
            node -> {
              int unit = recorded.unitOf(node);
              return others.contains(graph.ref(node))
                  || !graph.subjectsNaming(node).isEmpty()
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
                    graph.subjectsNaming(node)))
        .sorted(
            Comparator.comparingInt(SourceUse::conclusionsWithDecisions)
                .reversed()
                .thenComparing(SourceUse::origin))
        .toList();
  }
}
