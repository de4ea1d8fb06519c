package dev.stemma.whatif;

import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SourceUse;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.ReachIndex;
import dev.stemma.util.Enums;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.roaringbitmap.RoaringBitmap;

/**
 * Asks "what if this alone is wrong?" of every unit at once.
 *
 * <p>A conclusion falls with each unit that dominates all its supporting members, and is touched by
 * each that one of them reaches. Both can be added up for all units in nearly linear time. Only who
 * made several things, which fall together, needs a search of their own.
 */
public final class ExposureRanking {
  /** Those searches may take so many steps for each unit and conclusion, and a million besides. */
  private static final long STEPS_EACH = 40;

  private static final int TOP_SOURCES = 5;

  private static final Comparator<Ranked> MOST_FIRST =
      Comparator.comparingInt((Ranked each) -> -each.exposure().byClaim().falls())
          .thenComparingInt(each -> -each.exposure().byClaim().weakened())
          .thenComparingInt(each -> -each.exposure().falls())
          .thenComparingInt(each -> -each.exposure().weakened())
          .thenComparingInt(each -> -each.members())
          .thenComparing(each -> !each.exposure().source())
          .thenComparing(Ranked::record);

  private final OriginGraph originGraph;

  private final List<int[]> supports;
  private final List<List<Offer>> offers;

  /** From each unit to the positions of the conclusions that it supports, or offers support for. */
  private final Digraph concerned;

  private final int[] falls;
  private final int[] touches;
  private final int[] membersReaching;
  private final Map<Integer, Loss> ofMakers = new HashMap<>();
  private final Set<Ref> conclusions;
  private long stepsLeft;

  /** A part of the ranking. */
  public enum Part {
    ALL,
    /** The one order in which sources are said to matter, wherever that is said. */
    SOURCES,
    /** Those who made records, and the records that only pass a source on. */
    OTHERS;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /**
   * A member, and the unit that puts it forward: the conclusion itself, or a claim's evaluation.
   */
  private record Offer(int by, int member) {}

  private record Loss(int falls, int touched, boolean exact) {}

  /** {@code members} is how many supporting members reach it, which settles ties. */
  private record Ranked(Exposure exposure, int members, Ref record) {}

  /** Those that most would fall with come first. */
  public static List<Exposure> in(SnapshotAnalysis analysis) {
    OriginGraph origins = analysis.originGraph();
    return origins.once(Exposure.class, () -> in(origins));
  }

  private static List<Exposure> in(OriginGraph origins) {
    SupportGraph graph = origins.graph();
    long budget =
        1_000_000 + STEPS_EACH * (origins.parents().size() + (long) graph.standing().size());
    var ofConclusions = new ExposureRanking(origins, graph.standing(), budget);
    return ofConclusions.rank(
        graph.hasSupportedClaims()
            ? new ExposureRanking(origins, graph.standingByClaim(), budget)
            : ofConclusions);
  }

  public static List<Exposure> in(SnapshotAnalysis analysis, Part part) {
    return in(analysis).stream()
        .filter(each -> part == Part.ALL || each.source() == (part == Part.SOURCES))
        .toList();
  }

  public static List<Exposure> topSources(SnapshotAnalysis analysis) {
    return in(analysis).stream().filter(Exposure::source).limit(TOP_SOURCES).toList();
  }

  /** All origins and named sources: those of the ranking in its order, and then the others. */
  public static List<SourceUse> usesOfSources(
      SnapshotAnalysis analysis, boolean onlyUnderSeveralSubjects) {
    OriginGraph originGraph = analysis.originGraph();
    List<Ref> ranked =
        in(analysis, Part.SOURCES).stream().map(each -> each.record().ref()).toList();
    Map<Integer, Integer> places = new HashMap<>();
    ranked.forEach(source -> places.put(originGraph.unitOf(source), places.size()));
    List<SourceUse> all =
        analysis.once(
            SourceUse.class,
            () ->
                SourceUse.in(analysis, Set.copyOf(ranked)).stream()
                    .sorted(
                        Comparator.comparingInt(
                            use ->
                                places.getOrDefault(
                                    originGraph.unitOf(use.origin()), ranked.size())))
                    .toList());
    return all.stream()
        .filter(source -> !onlyUnderSeveralSubjects || source.subjects().size() > 1)
        .toList();
  }

  public ExposureRanking(OriginGraph originGraph, List<Conclusion> standing, long budget) {
    this.originGraph = originGraph;

    stepsLeft = budget;
    supports =
        standing.stream()
            .map(each -> originGraph.unitsOf(each.members().on(Bearing.SUPPORTS)))
            .toList();
    offers = standing.stream().map(this::offersOf).toList();
    int units = originGraph.parents().size();
    int[] fallingFirstAt = new int[units];
    var byUnit = new Digraph.Builder();
    for (int position = 0; position < standing.size(); position++) {
      originGraph
          .dominators()
          .nearestToAll(supports.get(position))
          .ifPresent(at -> fallingFirstAt[at]++);
      for (int unit : ArrayUtils.addAll(supports.get(position), offerersAt(position))) {
        byUnit.add(unit, position);
      }
    }
    concerned = byUnit.build(units);
    falls = originGraph.dominators().sums(fallingFirstAt);
    ReachIndex index = originGraph.indexOfAllBehind(supports);
    touches = index.countReaching(supports);
    membersReaching =
        index.countReaching(
            supports.stream()
                .flatMapToInt(IntStream::of)
                .mapToObj(unit -> new int[] {unit})
                .toList());
    IntStream.range(0, standing.size()).forEach(this::addToItsOfferers);
    conclusions =
        standing.stream()
            .filter(each -> !each.isClaim())
            .map(each -> each.record().ref())
            .collect(toSet());
    // By name, so that where the budget ends does not depend on how the units are numbered.
    IntStream.range(0, units)
        .filter(unit -> originGraph.products().degree(unit) > 0)
        .boxed()
        .sorted(Comparator.comparing(unit -> originGraph.first(unit).ref()))
        .forEach(unit -> ofMakers.put(unit, lossWithProducts(unit)));
  }

  private List<Offer> offersOf(Conclusion conclusion) {
    return conclusion.members().links().stream()
        .filter(link -> link.side() == Bearing.SUPPORTS)
        .map(
            link ->
                new Offer(
                    originGraph.unitOf(link.edge().from()),
                    originGraph.unitOf(link.member().node())))
        .toList();
  }

  private int[] offerersAt(int position) {
    return offers.get(position).stream().mapToInt(Offer::by).distinct().toArray();
  }

  /**
   * A doubted conclusion falls too, and a claim loses what a doubted evaluation offers. One in a
   * loop may have been counted there already.
   */
  private void addToItsOfferers(int position) {
    for (int unit : offerersAt(position)) {
      Predicate<Offer> restsOnIt =
          offer -> originGraph.dominators().dominates(unit, offer.member());
      List<Offer> all = offers.get(position);
      if (all.stream().allMatch(restsOnIt.or(offer -> offer.by() == unit))
          && !all.stream().allMatch(restsOnIt)) {
        falls[unit]++;
      }
      if (!ArrayUtils.contains(supports.get(position), unit)) {
        touches[unit]++;
      }
    }
  }

  List<Exposure> rank(ExposureRanking ofClaims) {
    List<Ranked> all = new ArrayList<>();
    for (int unit = 0; unit < falls.length; unit++) {
      Exposure.Loss loss = lossOfOthers(unit);
      if (loss.falls() > 0
          || (originGraph.isOrigin(unit) && (loss.weakened() > 0 || !loss.exact()))) {
        SupportGraph.Node record = originGraph.first(unit);
        boolean isSource =
            originGraph.dominators().farthest(unit) == unit
                && touches[unit] > 0
                && record.kind().role() != Kind.Role.AGENT;
        all.add(
            new Ranked(
                new Exposure(
                    record.summary(),
                    loss.falls(),
                    loss.weakened(),
                    loss.exact(),
                    isSource,
                    originGraph.graph().headingOf(record.ref()),
                    ofClaims.lossOfOthers(unit)),
                membersReaching[unit],
                record.ref()));
      }
    }
    return all.stream().sorted(MOST_FIRST).map(Ranked::exposure).toList();
  }

  /** A doubted conclusion is not counted among those that fall with it. */
  private Exposure.Loss lossOfOthers(int unit) {
    Loss loss = ofMakers.getOrDefault(unit, new Loss(falls[unit], touches[unit], true));
    boolean countsItself = loss.falls() > 0 && conclusions.contains(originGraph.first(unit).ref());
    return new Exposure.Loss(
        loss.falls() - (countsItself ? 1 : 0), loss.touched() - loss.falls(), loss.exact());
  }

  private Loss lossWithProducts(int maker) {
    if (stepsLeft <= 0) {
      return greatestAmong(
          IntStream.concat(IntStream.of(maker), originGraph.products().targets(maker)).toArray(),
          false);
    }
    RoaringBitmap doubted = originGraph.withProducts(maker);
    stepsLeft -= doubted.getCardinality();
    int[] relevant = doubted.stream().filter(unit -> touches[unit] > 0).toArray();
    return relevant.length < 2
        ? greatestAmong(relevant, true)
        : search(new WhatIfPropagation(originGraph, maker));
  }

  private Loss greatestAmong(int[] units, boolean exact) {
    return new Loss(
        IntStream.of(units).map(unit -> falls[unit]).max().orElse(0),
        IntStream.of(units).map(unit -> touches[unit]).max().orElse(0),
        exact);
  }

  private Loss search(WhatIfPropagation doubt) {
    var positions = new RoaringBitmap();
    for (int unit : doubt.touched()) {
      concerned.targets(unit).forEach(positions::add);
      stepsLeft -= 1 + originGraph.parents().degree(unit) + originGraph.children().degree(unit);
    }
    int falling = 0;
    int touched = 0;
    for (int position : positions) {
      Set<WhatIfResult.Reliance> reliances = EnumSet.noneOf(WhatIfResult.Reliance.class);
      for (Offer offer : offers.get(position)) {
        reliances.add(doubt.reliance(offer.by(), offer.member()));
        stepsLeft--;
      }
      Fate fate = Fate.of(reliances);
      falling += fate == Fate.FALLS ? 1 : 0;
      touched += fate == Fate.UNCHANGED ? 0 : 1;
    }
    return new Loss(falling, touched, true);
  }
}
