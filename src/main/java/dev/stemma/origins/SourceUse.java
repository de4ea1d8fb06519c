package dev.stemma.origins;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.topology.OriginIndex;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * An origin, and how much rests on it. That says nothing of whether it is sound.
 *
 * @param sort its kind, or for evidence its own, such as {@code self_report}
 * @param conclusions how many evaluations, achievements, milestones and legends reach it
 * @param subjects for an outside source, the subjects of the records that name it
 */
public record SourceUse(
    Ref origin, String sort, int conclusions, int conclusionsWithDecisions, List<String> subjects) {
  static List<SourceUse> of(SupportGraph support, Tracing recorded, Tracing decided) {
    Map<Ref, Integer> asRecorded = count(support, recorded);
    Map<Ref, Integer> asDecided = decided.equals(recorded) ? asRecorded : count(support, decided);
    return Stream.concat(
            asRecorded.keySet().stream(), support.subjectsOfSources().keySet().stream())
        .distinct()
        .map(
            origin ->
                new SourceUse(
                    origin,
                    support.sortOf(origin),
                    asRecorded.getOrDefault(origin, 0),
                    asDecided.getOrDefault(origin, asRecorded.getOrDefault(origin, 0)),
                    List.copyOf(
                        support
                            .subjectsOfSources()
                            .getOrDefault(origin, Collections.emptySortedSet()))))
        .sorted(
            Comparator.comparingInt(SourceUse::conclusionsWithDecisions)
                .reversed()
                .thenComparing(SourceUse::origin))
        .toList();
  }

  /** Adds up runs of origins by their ends, since one conclusion may reach 100,000 of them. */
  private static Map<Ref, Integer> count(SupportGraph support, Tracing tracing) {
    int[] change = new int[tracing.originCount() + 1];
    for (Conclusion conclusion : support.conclusions()) {
      if (!conclusion.isClaim()) {
        OriginIndex.forEachRun(
            tracing.originsOfAny(
                conclusion.members().where(offer -> offer.side() != Bearing.NOT_RELEVANT)),
            (begin, end) -> {
              change[begin]++;
              change[end]--;
            });
      }
    }
    Arrays.parallelPrefix(change, Integer::sum);
    Map<Ref, Integer> counts = new HashMap<>();
    IntStream.range(0, tracing.originCount())
        .filter(origin -> change[origin] > 0)
        .forEach(
            origin ->
                tracing
                    .named(RoaringBitmap.bitmapOf(origin))
                    .forEach(ref -> counts.put(ref, change[origin])));
    return counts;
  }
}
