package dev.stemma.whatif;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.Members;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusions;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.whatif.WhatIfResult.Affected;
import dev.stemma.whatif.WhatIfResult.Reliance;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Says what a {@link WhatIfPropagation} does to each conclusion. */
public final class WhatIfAnalysis {
  private static final Comparator<WhatIfResult.Member> UNTOUCHED_FIRST =
      Comparator.comparing(WhatIfResult.Member::restsOnDoubted)
          .reversed()
          .thenComparing(WhatIfResult.Member::bearing)
          .thenComparing(WhatIfResult.Member::record);
  private static final Comparator<Affected> WORST_FIRST =
      Comparator.comparing((Affected each) -> !each.counted())
          .thenComparing(Affected::fate)
          .thenComparing(each -> !each.losesContradiction());

  private final OriginGraph originGraph;
  private final Set<Ref> named;
  private final WhatIfPropagation doubt;

  public WhatIfAnalysis(OriginGraph originGraph, List<Ref> doubted) {
    this.originGraph = originGraph;
    named = Set.copyOf(doubted);
    doubt =
        new WhatIfPropagation(
            originGraph, doubted.stream().mapToInt(originGraph::unitOf).toArray());
  }

  public static WhatIfResult of(SnapshotAnalysis analysis, List<Ref> doubted) {
    if (doubted.isEmpty()) {
      throw Problem.badRequest("Name at least one record or source to doubt.");
    }
    return new WhatIfAnalysis(analysis.originGraph(), doubted)
        .of(analysis.graph().conclusions().values(), analysis.caveats());
  }

  /** How many claims would fall. Empty unless that is another count than that of conclusions. */
  public static String sentenceByClaim(SnapshotAnalysis analysis, List<Ref> doubted) {
    if (!analysis.graph().hasSupportedClaims()) {
      return "";
    }
    WhatIfResult result =
        new WhatIfAnalysis(analysis.originGraph(), doubted)
            .of(analysis.graph().standingByClaim(), List.of());
    return "Of %s, %s would lose all recorded support, and %s some."
        .formatted(
            StandingConclusions.byClaim(analysis).noun().counted(result.standing()),
            English.number(result.counts().falls()),
            English.number(result.counts().weakened()));
  }

  private WhatIfResult of(Collection<Conclusion> conclusions, List<Caveat> caveats) {
    return new WhatIfResult(
        conclusions.stream()
            .filter(each -> each.members().links().stream().anyMatch(this::isTouched))
            .map(this::affected)
            .filter(each -> each.members().stream().anyMatch(WhatIfResult.Member::isTouched))
            .sorted(WORST_FIRST)
            .toList(),
        conclusions.stream()
            .filter(each -> each.stands() && !named.contains(each.record().ref()))
            .count(),
        caveats);
  }

  /** Of any record. A conclusion has the fate of its support. */
  public Fate fateOf(Ref record) {
    Conclusion conclusion =
        originGraph.graph().conclusions().get(originGraph.graph().numberOf(record));
    int unit = originGraph.unitOf(record);
    return conclusion == null || doubt.includes(unit)
        ? Fate.of(Set.of(doubt.reliance(unit, unit)))
        : affected(conclusion).fate();
  }

  private boolean isTouched(Members.Link link) {
    return link.isRelevant() && reliance(link) != Reliance.NOT_AT_ALL;
  }

  private Reliance reliance(Members.Link link) {
    return doubt.reliance(
        originGraph.unitOf(link.edge().from()), originGraph.unitOf(link.edge().to()));
  }

  private Affected affected(Conclusion conclusion) {
    // Several evaluations of a claim may offer one record. The link that is least touched counts.
    List<WhatIfResult.Member> members =
        conclusion.members().links().stream()
            .filter(Members.Link::isRelevant)
            .map(link -> new WhatIfResult.Member(link.member().ref(), link.side(), reliance(link)))
            .collect(
                toMap(
                    member -> Map.entry(member.record(), member.bearing()),
                    member -> member,
                    BinaryOperator.minBy(UNTOUCHED_FIRST)))
            .values()
            .stream()
            .sorted(UNTOUCHED_FIRST)
            .toList();

    boolean isNamed = named.contains(conclusion.record().ref());
    return new Affected(
        conclusion.record().summary(),
        Fate.of(relianceOn(Bearing.SUPPORTS, members)),
        conclusion.stands() && !isNamed,
        conclusion.all(Conclusion.Verdict::conclusion),
        Fate.of(relianceOn(Bearing.CONTRADICTS, members)) != Fate.UNCHANGED,
        members,
        members.size(),
        conclusion.isClaim(),
        isNamed,
        originGraph
                .graph()
                .edgesFrom(conclusion.node())
                .anyMatch(
                    edge ->
                        edge.has(LinkType.Trait.MAKERS)
                            && doubt.includes(originGraph.unitOf(edge.to())))
            && doubt.includes(originGraph.unitOf(conclusion.node())));
  }

  private static Set<Reliance> relianceOn(Bearing side, List<WhatIfResult.Member> members) {
    return members.stream()
        .filter(member -> member.bearing() == side)
        .map(WhatIfResult.Member::restsOnDoubted)
        .collect(toSet());
  }
}
