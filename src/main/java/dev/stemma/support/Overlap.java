package dev.stemma.support;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.stemma.model.Ref;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * How far a record's members reach the same origins. A root that names sources is stood for by
 * them, so that one observation is not counted twice.
 */
public final class Overlap {
  /** Pairs grow as the square of this. */
  public static final int MEMBERS_LISTED = 200;

  private static final PageRequest UNIQUE_LISTED = PageRequest.first(1000);

  private final OriginSets origins;
  private final List<Reach> reaches;
  private final RoaringBitmap once = new RoaringBitmap();
  private final RoaringBitmap all = new RoaringBitmap();
  private final @Nullable Area asRecorded;

  /** A member's origins, and those that came too late for it. */
  record Reach(Ref member, RoaringBitmap origins, RoaringBitmap tooLate) {}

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

    public String percentage() {
      Double area = correctedCoveredArea();
      return area == null ? "not defined" : String.format(Locale.ROOT, "%.1f%%", 100 * area);
    }
  }

  /** A member, and the first of the origins that it alone reaches. */
  public record Share(Ref member, int origins, List<Ref> unique, int uniqueTotal) {}

  /** The same over two members, and the origins that either reaches. */
  public record Pair(Ref one, Ref other, int shared, @JsonUnwrapped Area area) {}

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
      List<Pair> pairs,
      boolean truncated) {}

  Overlap(OriginSets origins, List<Reach> reaches, @Nullable Area asRecorded) {
    this.origins = origins;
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

  public @Nullable Area asRecorded() {
    return asRecorded;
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
        listed < reaches.size());
  }

  /** For every member, each with a page of its unique origins. */
  public Stream<Share> shares(PageRequest unique) {
    return reaches.stream()
        .map(
            reach -> {
              RoaringBitmap own = RoaringBitmap.and(reach.origins(), once);
              return new Share(
                  reach.member(),
                  reach.origins().getCardinality(),
                  origins.firstRefs(own).stream().limit(unique.limit()).toList(),
                  own.getCardinality());
            });
  }

  /** Among the first so many members: each with each earlier one. */
  public Stream<Pair> pairsAmong(int members) {
    return IntStream.range(0, Math.min(members, reaches.size()))
        .boxed()
        .flatMap(
            later ->
                reaches.subList(0, later).stream()
                    .map(earlier -> pair(earlier, reaches.get(later))));
  }

  private static Pair pair(Reach one, Reach other) {
    return new Pair(
        one.member(),
        other.member(),
        RoaringBitmap.andCardinality(one.origins(), other.origins()),
        areaOf(List.of(one, other), RoaringBitmap.or(one.origins(), other.origins())));
  }
}
