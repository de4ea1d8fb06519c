package dev.stemma.origins;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Bearing;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Tasks;
import dev.stemma.model.Window;
import dev.stemma.model.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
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
    refuseSlip(filter.kind(), conclusion -> Stream.of(conclusion.record().kind()));
    refuseSlip(
        filter.conclusion(),
        conclusion ->
            conclusion.verdicts().stream()
                .flatMap(verdict -> Stream.ofNullable(verdict.conclusion())));
    return doubleCounts.get().stream().filter(filter::admits).toList();
  }

  /** A misspelt word must not pass for a clean result. */
  private void refuseSlip(@Nullable String word, Function<Conclusion, Stream<String>> words) {
    if (word != null) {
      Optional<String> meant =
          Words.closest(word, support.conclusions().stream().flatMap(words).collect(toSet()));
      if (meant.isPresent() && !meant.get().equals(word)) {
        throw Problem.badRequest(
            "Nothing here is " + Words.quote(word) + ". Did you mean `" + meant.get() + "`?");
      }
    }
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

  /** The groups among a conclusion's members of one side, or of all if it is null. */
  public List<Why> explain(Ref record, @Nullable Bearing side) {
    return explain(membersOf(record).with(side));
  }

  public List<Why> explainEvaluations(Ref claim) {
    return explain(membersOf(claim).holders());
  }

  private List<Why> explain(List<Ref> members) {
    return new Explainer(decided, support::sortOf).explain(members, Window.ALL).items();
  }

  /** A claim that is only referred to has none. */
  private Members membersOf(Ref record) {
    Conclusion conclusion = conclusions.get(record);
    return conclusion == null ? new Members(List.of()) : conclusion.members();
  }

  /** Whether both its ends are in this snapshot. In a store, it may have been made on another. */
  public boolean concerns(SameOrigin decision) {
    return decision.both().allMatch(support.ancestry()::has);
  }

  /** The subjects of two roots, or of the records that name two sources. */
  public Stream<String> subjectsOf(SameOrigin decision) {
    return decision
        .both()
        .flatMap(
            ref ->
                Stream.concat(
                    support.subjectOf(ref),
                    support
                        .subjectsOfSources()
                        .getOrDefault(ref, Collections.emptySortedSet())
                        .stream()));
  }

  /** Of the conclusions, their members and their origins, which a faulty link makes differ. */
  public List<String> subjectsOf(List<DoubleCount> rows) {
    List<Ref> members =
        rows.stream().flatMap(row -> membersOf(row.record().ref()).all().stream()).toList();
    return Stream.of(
            rows.stream().map(row -> row.record().ref()),
            members.stream(),
            decided.named(decided.originsOfAny(members)).stream())
        .flatMap(refs -> refs.flatMap(support::subjectOf))
        .distinct()
        .sorted()
        .toList();
  }

  /** Each shared origin of a row with each member that reaches it, for either side and for both. */
  public void forEachShare(DoubleCount row, Consumer<Share> action) {
    Members members = membersOf(row.record().ref());
    RoaringBitmap onBothSides = onBothSides(members);
    Set<Ref> feedingBoth = Set.copyOf(decided.named(onBothSides));
    for (Bearing side : List.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)) {
      List<Ref> onSide = members.with(side);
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
        count(members.with(Bearing.SUPPORTS)),
        count(members.with(Bearing.CONTRADICTS)),
        decided.named(onBothSides.limit(BOTH_SIDES_SHOWN.limit())),
        onBothSides.getCardinality(),
        conclusion.verdicts());
  }

  private RoaringBitmap onBothSides(Members members) {
    return RoaringBitmap.and(
        decided.originsOfAny(members.with(Bearing.SUPPORTS)),
        decided.originsOfAny(members.with(Bearing.CONTRADICTS)));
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
        .flatMap(claim -> ClaimConcern.of(claim, this::count, decided))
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
