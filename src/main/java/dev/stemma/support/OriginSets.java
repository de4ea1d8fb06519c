package dev.stemma.support;

import dev.stemma.model.Ref;
import dev.stemma.topology.OriginGroups;
import dev.stemma.topology.RangeMinimum;
import dev.stemma.topology.ReachIndex;
import dev.stemma.util.Lazy;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The origins of some members, as sets of numbers that mean something only here. */
public final class OriginSets {
  private final OriginGraph originGraph;
  private final ReachIndex index;
  private final Supplier<RangeMinimum> bestKnown;

  public OriginSets(OriginGraph originGraph, Stream<Members.Member> members) {
    this.originGraph = originGraph;
    var starts = new BitSet();
    members.forEach(member -> starts.set(originGraph.unitOf(member.node())));
    index = new ReachIndex(originGraph.parents(), originGraph::isOrigin, starts);
    Comparator<Integer> recordsFirst =
        Comparator.comparing((Integer origin) -> first(origin).kind().isOutside())
            .thenComparing(origin -> first(origin).ref());
    bestKnown = Lazy.of(() -> new RangeMinimum(index.marks(), recordsFirst));
  }

  public OriginGraph originGraph() {
    return originGraph;
  }

  /** The bitmap is shared and must not be changed. */
  public RoaringBitmap of(Members.Member member) {
    return index.reachedFrom(originGraph.unitOf(member.node()));
  }

  public RoaringBitmap ofAny(List<Members.Member> members) {
    return index.reachedFromAny(IntStream.of(originGraph.unitsOf(members)));
  }

  /** Whether one origin touches all, so that they count as one line. That takes no search. */
  boolean shareOneOrigin(List<Members.Member> members) {
    return members.stream()
        .map(this::of)
        .reduce((common, next) -> RoaringBitmap.and(common, next))
        .filter(common -> !common.isEmpty())
        .isPresent();
  }

  /** Whether any two of them share an origin. That takes no search either. */
  boolean shareAnyOrigin(List<Members.Member> members) {
    return ofAny(members).getLongCardinality()
        < members.stream().map(this::of).mapToLong(RoaringBitmap::getLongCardinality).sum();
  }

  OriginGroups groups(List<Members.Member> members) {
    return OriginGroups.among(members.stream().map(this::of).toList());
  }

  int unitOf(int origin) {
    return index.nodeOf(origin);
  }

  public SupportGraph.Node first(int origin) {
    return originGraph.first(unitOf(origin));
  }

  /** The one to name for a set that is not empty: a record before an outside source, then by id. */
  int bestKnown(RoaringBitmap origins) {
    return bestKnown.get().of(origins);
  }

  /** The same for several, without going through the whole set. */
  RoaringBitmap bestKnown(RoaringBitmap origins, int count) {
    RoaringBitmap rest = origins.clone();
    for (int left = count; left > 0 && !rest.isEmpty(); left--) {
      rest.remove(bestKnown(rest));
    }
    return RoaringBitmap.andNot(origins, rest);
  }

  /** In order. A loop goes by its first record, and records that are one by all their names. */
  List<Ref> refs(RoaringBitmap origins) {
    return origins.stream()
        .mapToObj(origin -> originGraph.refsOf(unitOf(origin)))
        .flatMap(List::stream)
        .sorted()
        .toList();
  }

  /** In order, with one name for each. */
  List<Ref> firstRefs(RoaringBitmap origins) {
    return origins.stream().mapToObj(origin -> first(origin).ref()).sorted().toList();
  }

  /** The origins whose units pass a test. */
  RoaringBitmap where(IntPredicate test) {
    RoaringBitmap found =
        RoaringBitmap.bitmapOf(
            IntStream.range(0, index.marks()).filter(each -> test.test(unitOf(each))).toArray());
    found.runOptimize();
    return found;
  }
}
