package dev.stemma.origins;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.origins.WhatIf.Effect;
import dev.stemma.origins.WhatIf.Reliance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/**
 * Follows a doubt down to the conclusions. A record is touched if it leads to something doubted. It
 * rests only on that unless some way past all doubted records still brings it to an origin.
 */
final class Doubt {
  private static final Comparator<WhatIf.Member> UNTOUCHED_FIRST =
      Comparator.comparing(WhatIf.Member::restsOnDoubted)
          .reversed()
          .thenComparing(WhatIf.Member::bearing)
          .thenComparing(WhatIf.Member::record);

  private final Survey survey;
  private final Ancestry ancestry;
  private final BitSet doubted = new BitSet();
  private final BitSet touched;
  private final BitSet withOtherOrigin;

  Doubt(Survey survey, List<Ref> records) {
    this.survey = survey;
    ancestry = survey.ancestry();
    records.stream().mapToInt(ancestry::numberOf).forEach(doubted::set);
    doubtAllThatWereCalledTheSame();
    touched = ancestry.routes().leadingTo(doubted, node -> true);

    var exits = new BitSet();
    touched.stream()
        .filter(
            node ->
                !doubted.get(node)
                    && (ancestry.isRoot(node)
                        || ancestry.routes().isInLoop(node)
                        || ancestry.links().targets(node).anyMatch(target -> !touched.get(target))))
        .forEach(exits::set);
    withOtherOrigin = ancestry.routes().leadingTo(exits, node -> !doubted.get(node));
  }

  private void doubtAllThatWereCalledTheSame() {
    for (int before = -1; before != doubted.cardinality(); ) {
      before = doubted.cardinality();
      for (SameOrigin decision : survey.decisions()) {
        if (decision.both().anyMatch(this::isDoubted)) {
          decision.both().mapToInt(ancestry::numberOf).forEach(doubted::set);
        }
      }
    }
  }

  private boolean isDoubted(Ref record) {
    return doubted.get(ancestry.numberOf(record));
  }

  WhatIf consequences() {
    List<WhatIf.Affected> affected =
        survey.support().conclusions().stream()
            .filter(
                conclusion ->
                    conclusion.members().offers().stream()
                        .anyMatch(offer -> counts(offer) && reliance(offer) != Reliance.NOT_AT_ALL))
            .map(this::affected)
            .filter(
                each ->
                    each.members().stream()
                        .anyMatch(member -> member.restsOnDoubted() != Reliance.NOT_AT_ALL))
            .sorted(
                Comparator.comparing(
                    each -> each.effects().isEmpty() ? null : each.effects().get(0),
                    Comparator.nullsLast(Comparator.<Effect>naturalOrder())))
            .toList();
    Map<Effect, Long> counts =
        affected.stream()
            .flatMap(each -> each.effects().stream())
            .collect(groupingBy(effect -> effect, counting()));
    return new WhatIf(
        new WhatIf.Counts(
            counts.getOrDefault(Effect.NO_UNTOUCHED_SUPPORT, 0L),
            counts.getOrDefault(Effect.KEEPS_SOME_SUPPORT, 0L),
            counts.getOrDefault(Effect.LOSES_CONTRADICTION, 0L)),
        affected);
  }

  private static boolean counts(Members.Offer offer) {
    return offer.side() != Bearing.NOT_RELEVANT;
  }

  /** What a doubted evaluation says of a record counts for nothing, sound as the record may be. */
  private Reliance reliance(Members.Offer offer) {
    int member = ancestry.numberOf(offer.member());
    if (isDoubted(offer.holder())) {
      return Reliance.ONLY;
    }
    return !touched.get(member)
        ? Reliance.NOT_AT_ALL
        : withOtherOrigin.get(member) ? Reliance.PARTLY : Reliance.ONLY;
  }

  private WhatIf.Affected affected(Conclusion conclusion) {
    // Several evaluations of a claim may offer one record. The offer that is least touched counts.
    List<WhatIf.Member> members =
        conclusion.members().offers().stream()
            .filter(Doubt::counts)
            .map(offer -> new WhatIf.Member(offer.member(), offer.side(), reliance(offer)))
            .collect(
                toMap(
                    member -> Map.entry(member.record(), member.bearing()),
                    member -> member,
                    BinaryOperator.minBy(UNTOUCHED_FIRST)))
            .values()
            .stream()
            .sorted(UNTOUCHED_FIRST)
            .toList();

    List<Effect> effects = new ArrayList<>();
    if (has(members, Bearing.SUPPORTS, true)) {
      effects.add(
          has(members, Bearing.SUPPORTS, false)
              ? Effect.KEEPS_SOME_SUPPORT
              : Effect.NO_UNTOUCHED_SUPPORT);
    }
    if (has(members, Bearing.CONTRADICTS, true)) {
      effects.add(Effect.LOSES_CONTRADICTION);
    }
    return new WhatIf.Affected(
        conclusion.record(),
        conclusion.all(Conclusion.Verdict::conclusion),
        effects,
        members,
        members.size());
  }

  private static boolean has(List<WhatIf.Member> members, Bearing side, boolean isTouched) {
    return members.stream()
        .anyMatch(
            member ->
                member.bearing() == side
                    && (member.restsOnDoubted() != Reliance.NOT_AT_ALL) == isTouched);
  }
}
