package dev.stemma.whatif;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The standing conclusions, grouped by which of a few sources their support draws on.
 *
 * @param groups the largest first. One may have no source: its conclusions rest on others only
 */
public record SourceMap(List<Exposure> sources, List<Group> groups) {
  /** Conclusions that draw on just these of the sources, whatever else they draw on. */
  public record Group(List<Ref> sources, int conclusions, Ref first) {}

  public static SourceMap of(SnapshotAnalysis analysis) {
    return analysis.once(
        SourceMap.class, () -> of(analysis.originGraph(), ExposureRanking.topSources(analysis)));
  }

  private static SourceMap of(OriginGraph originGraph, List<Exposure> sources) {
    Map<Ref, RoaringBitmap> reach = new LinkedHashMap<>();
    for (Exposure source : sources) {
      Ref record = source.record().ref();
      reach.put(record, originGraph.restingOn(originGraph.unitOf(record)));
    }
    Map<List<Ref>, Group> groups = new LinkedHashMap<>();
    for (Conclusion conclusion : originGraph.graph().standingByClaim()) {
      int[] members = originGraph.unitsOf(conclusion.members().on(Bearing.SUPPORTS));
      List<Ref> drawnOn =
          reach.entrySet().stream()
              .filter(source -> IntStream.of(members).anyMatch(source.getValue()::contains))
              .map(Map.Entry::getKey)
              .toList();
      groups.merge(
          drawnOn,
          new Group(drawnOn, 1, conclusion.record().ref()),
          (known, one) -> new Group(drawnOn, known.conclusions() + 1, known.first()));
    }
    return new SourceMap(
        sources,
        groups.values().stream()
            .sorted(Comparator.comparingInt(Group::conclusions).reversed())
            .toList());
  }
}
