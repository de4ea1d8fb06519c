package dev.stemma.origins;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Tasks;
import dev.stemma.model.Window;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** The answers about a whole snapshot under one set of same-origin decisions. Safe to share. */
public final class Survey {
  private static final Window BOTH_SIDES_SHOWN = Window.first(10);

  private final SupportGraph support;
  private final List<SameOrigin> decisions;
  private final Tracing recorded;
  private final Tracing decided;
  private final Map<Ref, Conclusion> conclusions;
  private final Supplier<List<DoubleCount>> doubleCounts = Tasks.once(this::findDoubleCounts);
  private final Supplier<List<ClaimConcern>> concerns = Tasks.once(this::findConcerns);
  private final Supplier<List<SourceUse>> sources = Tasks.once(this::findSources);
  private final Supplier<List<LookAlikes>> lookAlikes = Tasks.once(this::findLookAlikes);

  /** One member's part in one shared origin. */
  public record Share(
      Bearing side, Ref origin, Ref member, boolean onBothSides, boolean byDecision) {}

  Survey(SupportGraph support, List<SameOrigin> decisions) {
    this.support = support;
    this.decisions = decisions;
    conclusions =
        support.conclusions().stream().collect(toMap(each -> each.record().ref(), each -> each));
    List<Ref> asked =
        support.conclusions().stream()
            .flatMap(each -> each.members().offers().stream())
            .flatMap(offer -> Stream.of(offer.holder(), offer.member()))
            .toList();
    recorded = support.ancestry().trace(asked.stream());
    decided =
        decisions.isEmpty() ? recorded : support.ancestry().with(decisions).trace(asked.stream());
  }

  List<SameOrigin> decisions() {
    return decisions;
  }

  SupportGraph support() {
    return support;
  }

  Ancestry ancestry() {
    return decided.ancestry();
  }

  /** Those with the most members that add no line of their own come first. */
  public List<DoubleCount> doubleCounts(DoubleCount.Filter filter) {
    return doubleCounts.get().stream().filter(filter::admits).toList();
  }

  /** Of one concern, or of all if it is null. */
  public List<ClaimConcern> claims(
      ClaimConcern.@Nullable Concern concern, @Nullable String subject) {
    return concerns.get().stream()
        .filter(
            each ->
                (concern == null || each.concern() == concern)
                    && (subject == null || subject.equals(each.record().subject())))
        .toList();
  }

  /** By how many conclusions rest on them. */
  public List<SourceUse> sources(boolean onlyUnderSeveralSubjects) {
    return onlyUnderSeveralSubjects
        ? sources.get().stream().filter(source -> source.subjects().size() > 1).toList()
        : sources.get();
  }

  public List<LookAlikes> lookAlikes() {
    return lookAlikes.get();
  }

  /** The groups among some members or evaluations of this snapshot, with their paths. */
  public List<Why> explain(List<Ref> members) {
    return new Explainer(decided, support::sortOf).explain(members, Window.ALL).items();
  }

  /** Each shared origin of a row with each member that reaches it, for either side and for both. */
  public void forEachShare(DoubleCount row, Consumer<Share> action) {
    Members members = requireNonNull(conclusions.get(row.record().ref())).members();
    RoaringBitmap onBothSides = onBothSides(members);
    Set<Ref> feedingBoth = Set.copyOf(decided.named(onBothSides));
    for (Bearing side : List.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)) {
      List<Ref> onSide = members.on(side);
      RoaringBitmap shared = onBothSides.clone();
      decided.sharing(onSide).groups().forEach(group -> shared.or(group.origins()));
      for (Ref member : onSide) {
        Set<Ref> own =
            decided.equals(recorded)
                ? null
                : Set.copyOf(recorded.named(recorded.originsOf(member)));
        decided
            .named(RoaringBitmap.and(shared, decided.originsOf(member)))
            .forEach(
                origin ->
                    action.accept(
                        new Share(
                            side,
                            origin,
                            member,
                            feedingBoth.contains(origin),
                            own != null && !own.contains(origin))));
      }
    }
  }

  private List<DoubleCount> findDoubleCounts() {
    return support.conclusions().stream()
        .map(this::doubleCount)
        .filter(
            row ->
                row.support().shares()
                    || row.contradiction().shares()
                    || row.onBothSidesTotal() > 0)
        .sorted(Comparator.comparingInt(DoubleCount::surplus).reversed())
        .toList();
  }

  private DoubleCount doubleCount(Conclusion conclusion) {
    Members members = conclusion.members();
    RoaringBitmap onBothSides = onBothSides(members);
    return new DoubleCount(
        conclusion.record(),
        conclusion.all(Conclusion.Verdict::conclusion),
        conclusion.all(Conclusion.Verdict::policy),
        conclusion.all(Conclusion.Verdict::evaluator),
        conclusion.concept(),
        count(members.on(Bearing.SUPPORTS)),
        count(members.on(Bearing.CONTRADICTS)),
        decided.named(onBothSides.limit(BOTH_SIDES_SHOWN.limit())),
        onBothSides.getCardinality());
  }

  private RoaringBitmap onBothSides(Members members) {
    return RoaringBitmap.and(
        decided.originsOfAny(members.on(Bearing.SUPPORTS)),
        decided.originsOfAny(members.on(Bearing.CONTRADICTS)));
  }

  private Count count(List<Ref> members) {
    int atMost = recorded.sharing(members).atMost();
    return new Count(
        members.size(),
        atMost,
        decided.equals(recorded) ? atMost : decided.sharing(members).atMost());
  }

  private List<ClaimConcern> findConcerns() {
    return support.conclusions().stream()
        .filter(Conclusion::isClaim)
        .flatMap(claim -> ClaimConcern.of(claim, this::count))
        .sorted(Comparator.comparing(ClaimConcern::concern))
        .toList();
  }

  private List<SourceUse> findSources() {
    return SourceUse.of(support, recorded, decided);
  }

  private List<LookAlikes> findLookAlikes() {
    Ancestry ancestry = ancestry();
    return LookAlikes.among(
        sources.get().stream()
            .map(SourceUse::origin)
            .filter(origin -> ancestry.isRoot(ancestry.numberOf(origin))),
        alike ->
            ancestry.nearestFirst(alike.subList(0, 1)).containsAll(alike)
                || ancestry
                    .nearestFirst(alike.subList(alike.size() - 1, alike.size()))
                    .containsAll(alike));
  }
}
