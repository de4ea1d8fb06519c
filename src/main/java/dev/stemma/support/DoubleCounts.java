package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Finds the conclusions whose members share origins, on one side or across both. */
public final class DoubleCounts {
  private static final int BOTH_SIDES_LISTED = 10;
  private static final int BOTH_SIDES_NAMED = 3;
  private static final List<Bearing> SIDES = List.of(Bearing.SUPPORTS, Bearing.CONTRADICTS);

  private final SupportGraph graph;

  private final Side.Counter counter;
  private final OriginSets origins;
  private final List<DoubleCount> rows;

  /** One member's part in one shared origin. {@code cut} is that of its side. */
  public record Share(
      DoubleCount row,
      Bearing side,
      int cut,
      Ref origin,
      Ref member,
      boolean onBothSides,
      boolean byDecision) {
    public SupportCount count() {
      return side == Bearing.SUPPORTS ? row.support() : row.contradiction();
    }
  }

  public static DoubleCounts in(SnapshotAnalysis analysis) {
    return analysis.once(DoubleCounts.class, () -> new DoubleCounts(analysis));
  }

  private DoubleCounts(SnapshotAnalysis analysis) {
    graph = analysis.graph();

    counter = Side.Counter.ofMembers(analysis);
    origins = counter.decided();
    rows =
        graph.conclusions().values().stream()
            .filter(conclusion -> conclusion.members().links().size() > 1)
            .flatMap(conclusion -> row(conclusion).stream())
            .sorted(Comparator.comparingInt(DoubleCount::surplus).reversed())
            .toList();
  }

  /** Those with the most members that add no line of their own come first. */
  public List<DoubleCount> matching(DoubleCount.Filter filter) {

    Facet.refuseSlip(filter.kind(), graph.vocabulary().kinds().stream().map(Kind::name));
    Facet.refuseSlip(filter.conclusion(), graph.vocabulary().verdicts().all().stream());
    Selection.facets(filter.subject(), filter.evaluator(), filter.policy(), filter.concept())
        .forEach((facet, value) -> facet.requireKnown(value, graph));
    return rows.stream().filter(filter::admits).toList();
  }

  /** Those of some conclusions, in the same order. */
  public List<DoubleCount> of(Set<Ref> some) {
    return rows.stream().filter(row -> some.contains(row.record().ref())).toList();
  }

  /** For a person who chose no list: the whole one, if the usual one would be empty. */
  public DoubleCount.Filter widenedIfEmpty(DoubleCount.Filter filter) {
    return filter.show() == null && matching(filter).isEmpty()
        ? filter.showing(DoubleCount.Show.ALL)
        : filter;
  }

  private Optional<DoubleCount> row(Conclusion conclusion) {
    Side support = counter.count(conclusion.members(), Bearing.SUPPORTS);
    Side contradiction = counter.count(conclusion.members(), Bearing.CONTRADICTS);
    RoaringBitmap both = onBothSides(conclusion.members());
    if (!support.shares() && !contradiction.shares() && both.isEmpty()) {
      return Optional.empty();
    }
    var sentences = Sentences.of(graph);
    var text = new StringJoiner(" ");
    Stream.of(support, contradiction)
        .filter(Side::shares)
        .forEach(side -> text.add(side.sentence(sentences, Sentences.THIS)));
    List<Ref> listed = origins.refs(origins.bestKnown(both, BOTH_SIDES_LISTED));
    if (!listed.isEmpty()) {
      text.add(
          "Both the support and the contradiction trace back to %s."
              .formatted(
                  English.some(
                      listed.stream().map(sentences::quoted).toList(),
                      both.getCardinality(),
                      BOTH_SIDES_NAMED)));
    }
    return Optional.of(
        new DoubleCount(
            conclusion.record().summary(),
            conclusion.all(Conclusion.Verdict::conclusion),
            conclusion.all(Conclusion.Verdict::policy),
            conclusion.all(Conclusion.Verdict::evaluator),
            conclusion.concept(),
            support.count(),
            contradiction.count(),
            listed,
            both.getCardinality(),
            text.toString(),
            conclusion.verdicts(),
            conclusion.verdicts().stream()
                .anyMatch(verdict -> verdict.upholds(graph.vocabulary().verdicts())),
            conclusion.isClaim()));
  }

  private RoaringBitmap onBothSides(Members members) {
    List<Members.Member> against = members.on(Bearing.CONTRADICTS);
    return against.isEmpty()
        ? new RoaringBitmap()
        : RoaringBitmap.and(origins.ofAny(members.on(Bearing.SUPPORTS)), origins.ofAny(against));
  }

  /** Each shared origin of a row with each member that reaches it, for either side and for both. */
  public void forEachShare(DoubleCount row, Consumer<Share> action) {
    Members members = graph.membersOf(graph.numberOf(row.record().ref()));
    RoaringBitmap both = onBothSides(members);
    Set<Ref> feedingBoth = Set.copyOf(origins.refs(both));
    for (Bearing side : SIDES) {
      List<Members.Member> onSide = members.on(side);
      RoaringBitmap shared = sharedAmong(onSide, both);
      int cut =
          shared.isEmpty()
              ? 0
              : origins.originGraph().cut(origins.originGraph().unitsOf(onSide)).length;
      for (Members.Member member : onSide) {
        Predicate<Ref> isRecorded =
            counter.hasDecisions()
                ? Set.copyOf(counter.recorded().refs(counter.recorded().of(member)))::contains
                : origin -> true;
        for (Ref origin : origins.refs(RoaringBitmap.and(shared, origins.of(member)))) {
          action.accept(
              new Share(
                  row,
                  side,
                  cut,
                  origin,
                  member.ref(),
                  feedingBoth.contains(origin),
                  !isRecorded.test(origin)));
        }
      }
    }
  }

  /** How often {@link #forEachShare} would call its action. */
  public long countShares(DoubleCount row) {
    Members members = graph.membersOf(graph.numberOf(row.record().ref()));
    RoaringBitmap both = onBothSides(members);
    long count = 0;
    for (Bearing side : SIDES) {
      RoaringBitmap shared = sharedAmong(members.on(side), both);
      count +=
          members.on(side).stream()
              .mapToLong(member -> RoaringBitmap.andCardinality(shared, origins.of(member)))
              .sum();
    }
    return count;
  }

  private RoaringBitmap sharedAmong(List<Members.Member> onSide, RoaringBitmap both) {
    RoaringBitmap shared = both.clone();
    origins.groups(onSide).groups().forEach(group -> shared.or(group.origins()));
    return shared;
  }
}
