package dev.stemma.reviews;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import dev.stemma.util.PageRequest;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** How far a record's members reach the same origins. */
public final class Overlap {
  /** Pairs grow as the square of this. */
  public static final int MEMBERS_LISTED = 200;

  private static final PageRequest UNIQUE_LISTED = PageRequest.first(1000);

  private final IntFunction<Ref> refOfOrigin;
  private final List<Reach> reaches;
  private final RoaringBitmap once = new RoaringBitmap();
  private final RoaringBitmap all = new RoaringBitmap();
  private final @Nullable Area asRecorded;
  private final OutcomeBasis basis;
  private final List<Caveat> caveats;

  /** A member's origins, and those that came too late for it. */
  record Reach(Ref member, RoaringBitmap origins, RoaringBitmap tooLate) {
    Mark markOf(int origin) {
      return origins.contains(origin)
          ? Mark.INCLUDED
          : tooLate.contains(origin) ? Mark.TOO_LATE : Mark.NOT_INCLUDED;
    }
  }

  /**
   * The corrected covered area of Pieper et al. (2014), with the cells that could not have been
   * filled taken out: (N - r) / (r × c - r - X).
   */
  public record Area(int members, int origins, long inclusions, long notApplicable) {
    /** As a fraction. Null if no origin could have been reached twice. */
    @JsonProperty
    public @Nullable Double correctedCoveredArea() {
      long possible = (long) origins * members - origins - notApplicable;
      return possible <= 0 ? null : (double) (inclusions - origins) / possible;
    }

    @JsonProperty
    public @Nullable String band() {
      Double area = correctedCoveredArea();
      return area == null ? null : Band.of(area).toString();
    }

    /** "12.5% (high)". */
    public String inWords() {
      return percentage() + (band() == null ? "" : " (" + band() + ")");
    }

    public String percentage() {
      Double area = correctedCoveredArea();
      return area == null ? "not defined" : String.format(Locale.ROOT, "%.1f%%", 100 * area);
    }
  }

  /**
   * A member, and the first of the origins that it alone reaches.
   *
   * @param without the area of all the others, which lack those origins
   */
  public record Share(Ref member, int origins, List<Ref> unique, int uniqueTotal, Area without) {}

  /** What a citation matrix has for a member and an origin. */
  public enum Mark {
    INCLUDED,
    NOT_INCLUDED,
    TOO_LATE
  }

  /** A row of the citation matrix, with a mark for each member. */
  public record Line(Ref origin, List<Mark> marks) {}

  /** The same over two members, and the origins that either reaches. */
  public record MemberPair(Ref one, Ref other, int shared, @JsonUnwrapped Area area) {}

  /**
   * As the API gives it.
   *
   * @param asRecorded the area without the same-origin decisions, if any stand
   * @param truncated whether there are more members than {@code byMember} and {@code pairs} cover
   */
  public record Figures(
      @JsonUnwrapped Area area,
      @Nullable Area asRecorded,
      List<Share> byMember,
      List<MemberPair> pairs,
      boolean truncated,
      @JsonUnwrapped OutcomeBasis basis,
      List<Caveat> caveats) {}

  Overlap(
      IntFunction<Ref> refOfOrigin,
      List<Reach> reaches,
      @Nullable Area asRecorded,
      OutcomeBasis basis,
      List<Caveat> caveats) {
    this.basis = basis;
    this.caveats = caveats;
    this.refOfOrigin = refOfOrigin;
    this.reaches = reaches;
    this.asRecorded = asRecorded;
    var twice = new RoaringBitmap();
    for (Reach reach : reaches) {
      twice.or(RoaringBitmap.and(all, reach.origins()));
      all.or(reach.origins());
    }
    once.or(RoaringBitmap.andNot(all, twice));
  }

  public Area area() {
    return areaOf(reaches, all);
  }

  /** How many origins more than one member reaches. */
  public int countShared() {
    return all.getCardinality() - once.getCardinality();
  }

  public @Nullable Area asRecorded() {
    return asRecorded;
  }

  /**
   * How it was narrowed and what that assumes, in sentences. {@code names} may hide what users
   * wrote.
   */
  public String limits(OverlapScope scope, UnaryOperator<String> names) {
    return (scope.inWords(names) + " " + basis.inWords()).strip();
  }

  OutcomeBasis basis() {
    return basis;
  }

  public List<Caveat> caveats() {
    return caveats;
  }

  /** The same figures, with nothing of the files but other names for their records. */
  public Overlap renamed(UnaryOperator<Ref> names) {
    return new Overlap(
        origin -> names.apply(refOfOrigin.apply(origin)),
        reaches.stream()
            .map(reach -> new Reach(names.apply(reach.member()), reach.origins(), reach.tooLate()))
            .toList(),
        asRecorded,
        basis,
        Caveat.inGeneral(caveats));
  }

  private static Area areaOf(List<Reach> some, RoaringBitmap origins) {
    return new Area(
        some.size(),
        origins.getCardinality(),
        some.stream().mapToLong(reach -> reach.origins().getCardinality()).sum(),
        some.stream()
            .mapToLong(reach -> RoaringBitmap.andCardinality(reach.tooLate(), origins))
            .sum());
  }

  public Figures figures() {
    int listed = Math.min(MEMBERS_LISTED, reaches.size());
    return new Figures(
        area(),
        asRecorded,
        shares(UNIQUE_LISTED).limit(listed).toList(),
        pairsAmong(listed).toList(),
        listed < reaches.size(),
        basis,
        caveats);
  }

  /** For every member, each with a page of its unique origins. */
  public Stream<Share> shares(PageRequest unique) {
    Area whole = area();
    Map<Integer, Integer> lateFor = new HashMap<>();
    reaches.forEach(
        reach ->
            RoaringBitmap.and(reach.tooLate(), once).stream()
                .forEach(origin -> lateFor.merge(origin, 1, Integer::sum)));
    return reaches.stream()
        .map(
            reach -> {
              RoaringBitmap own = RoaringBitmap.and(reach.origins(), once);
              return new Share(
                  reach.member(),
                  reach.origins().getCardinality(),
                  own.stream().mapToObj(refOfOrigin).sorted().limit(unique.limit()).toList(),
                  own.getCardinality(),
                  new Area(
                      whole.members() - 1,
                      whole.origins() - own.getCardinality(),
                      whole.inclusions() - reach.origins().getCardinality(),
                      whole.notApplicable()
                          - RoaringBitmap.andCardinality(reach.tooLate(), all)
                          - own.stream()
                              .mapToLong(origin -> lateFor.getOrDefault(origin, 0))
                              .sum()));
            });
  }

  public List<Ref> members() {
    return reaches.stream().map(Reach::member).toList();
  }

  public List<Ref> origins() {
    return all.stream().mapToObj(refOfOrigin).sorted().toList();
  }

  /** The citation matrix, in the order of the origins. */
  public Stream<Line> matrix() {
    return all.stream().boxed().sorted(Comparator.comparing(refOfOrigin::apply)).map(this::lineOf);
  }

  /** Its first rows, in the order of how many members reach them. */
  public List<Line> mostReached(int rows) {
    Map<Integer, Long> reachedBy =
        reaches.stream()
            .flatMap(reach -> reach.origins().stream().boxed())
            .collect(groupingBy(origin -> origin, counting()));
    return all.stream()
        .boxed()
        .sorted(
            Comparator.comparing((Integer origin) -> -reachedBy.getOrDefault(origin, 0L))
                .thenComparing(refOfOrigin::apply))
        .limit(rows)
        .map(this::lineOf)
        .toList();
  }

  private Line lineOf(int origin) {
    return new Line(
        refOfOrigin.apply(origin), reaches.stream().map(reach -> reach.markOf(origin)).toList());
  }

  /** Among the first so many members: each with each earlier one. */
  public Stream<MemberPair> pairsAmong(int members) {
    return IntStream.range(0, Math.min(members, reaches.size()))
        .boxed()
        .flatMap(
            later ->
                reaches.subList(0, later).stream()
                    .map(earlier -> pair(earlier, reaches.get(later))));
  }

  private static MemberPair pair(Reach one, Reach other) {
    return new MemberPair(
        one.member(),
        other.member(),
        RoaringBitmap.andCardinality(one.origins(), other.origins()),
        areaOf(List.of(one, other), RoaringBitmap.or(one.origins(), other.origins())));
  }
}
