package dev.stemma.whatif;

import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.ReachIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
      Comparator.comparingInt((Ranked each) -> -each.exposure().falls())
          .thenComparingInt(each -> -each.exposure().weakened())
          .thenComparingInt(each -> -each.members())
          .thenComparing(each -> !each.exposure().source())
          .thenComparing(Ranked::record);

  private final OriginGraph originGraph;
  private final List<Conclusion> standing;
  private final List<int[]> supports;

  /** From each unit to the positions of the conclusions that it is, or that it supports. */
  private final Digraph concerned;

  private final int[] falls;
  private final int[] touches;
  private final int[] membersReaching;
  private long stepsLeft;

  private record Loss(int falls, int touched, boolean exact) {}

  /** {@code members} is how many supporting members reach it, which settles ties. */
  private record Ranked(Exposure exposure, int members, Ref record) {}

  /** Those that most would fall with come first. */
  public static List<Exposure> in(SnapshotAnalysis analysis) {
    return analysis.once(
        Exposure.class,
        () -> {
          List<Conclusion> standing = analysis.graph().standing();
          long size = analysis.originGraph().parents().size() + (long) standing.size();
          return new ExposureRanking(
                  analysis.originGraph(), standing, 1_000_000 + STEPS_EACH * size)
              .rank();
        });
  }

  /** The first few of that list, without those who made records and those that only pass one on. */
  public static List<Exposure> topSources(SnapshotAnalysis analysis) {
    return in(analysis).stream().filter(Exposure::source).limit(TOP_SOURCES).toList();
  }

  public ExposureRanking(OriginGraph originGraph, List<Conclusion> standing, long budget) {
    this.originGraph = originGraph;
    this.standing = standing;
    stepsLeft = budget;
    supports =
        standing.stream()
            .map(each -> originGraph.unitsOf(each.members().on(Bearing.SUPPORTS)))
            .toList();
    int units = originGraph.parents().size();
    int[] fallingFirstAt = new int[units];
    var byUnit = new Digraph.Builder();
    for (int position = 0; position < standing.size(); position++) {
      originGraph
          .dominators()
          .nearestToAll(supports.get(position))
          .ifPresent(at -> fallingFirstAt[at]++);
      for (int unit : ArrayUtils.add(supports.get(position), unitAt(position))) {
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
    IntStream.range(0, standing.size()).forEach(this::addToItsOwnUnit);
  }

  private int unitAt(int position) {
    return originGraph.unitOf(standing.get(position).node());
  }

  /** A doubted conclusion falls too. One in a loop may have been counted there already. */
  private void addToItsOwnUnit(int position) {
    int unit = unitAt(position);
    int[] support = supports.get(position);
    if (!IntStream.of(support)
        .allMatch(member -> originGraph.dominators().dominates(unit, member))) {
      falls[unit]++;
    }
    if (!ArrayUtils.contains(support, unit)) {
      touches[unit]++;
    }
  }

  List<Exposure> rank() {
    // By name, so that where the budget ends does not depend on how the units are numbered.
    Map<Integer, Loss> ofMakers = new HashMap<>();
    IntStream.range(0, falls.length)
        .filter(unit -> originGraph.products().degree(unit) > 0)
        .boxed()
        .sorted(Comparator.comparing(unit -> originGraph.first(unit).ref()))
        .forEach(unit -> ofMakers.put(unit, lossWithProducts(unit)));
    Set<Ref> conclusions = standing.stream().map(each -> each.record().ref()).collect(toSet());
    List<Ranked> all = new ArrayList<>();
    for (int unit = 0; unit < falls.length; unit++) {
      Loss loss = ofMakers.getOrDefault(unit, new Loss(falls[unit], touches[unit], true));
      SupportGraph.Node record = originGraph.first(unit);
      int falling = loss.falls() - (loss.falls() > 0 && conclusions.contains(record.ref()) ? 1 : 0);
      int weakened = loss.touched() - loss.falls();
      if (falling > 0 || (originGraph.isOrigin(unit) && (weakened > 0 || !loss.exact()))) {
        boolean isSource =
            originGraph.dominators().farthest(unit) == unit
                && touches[unit] > 0
                && record.kind().role() != Kind.Role.AGENT;
        all.add(
            new Ranked(
                new Exposure(record.summary(), falling, weakened, loss.exact(), isSource),
                membersReaching[unit],
                record.ref()));
      }
    }
    return all.stream().sorted(MOST_FIRST).map(Ranked::exposure).toList();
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
      for (int member : supports.get(position)) {
        reliances.add(doubt.reliance(unitAt(position), member));
        stepsLeft--;
      }
      Fate fate = Fate.of(reliances);
      falling += fate == Fate.FALLS ? 1 : 0;
      touched += fate == Fate.UNCHANGED ? 0 : 1;
    }
    return new Loss(falling, touched, true);
  }
}
