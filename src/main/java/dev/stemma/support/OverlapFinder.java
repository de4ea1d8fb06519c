package dev.stemma.support;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Works out which origins each member reaches, and which came too late for it. */
final class OverlapFinder {
  private final OriginSets origins;
  private final SupportGraph graph;
  private final RoaringBitmap ends;

  /** For each end, how many of the rows lead to it. */
  private final Map<Integer, Integer> rowsOfEnd;

  /** Under the same-origin decisions that stand. */
  static Overlap of(OriginGraphs tracings, List<Members.Member> unsorted) {
    // Review 2 comes before Review 10.
    var alphabet = (RuleBasedCollator) Collator.getInstance(Locale.ROOT);
    alphabet.setNumericCollation(true);
    List<Members.Member> members =
        unsorted.stream().sorted(Comparator.comparing(each -> each.ref().id(), alphabet)).toList();
    Overlap asRecorded = measure(tracings.recorded(FollowedLinks.SUPPORT), members, null);
    OriginGraph decided = tracings.decided(FollowedLinks.SUPPORT);
    return decided.equals(tracings.recorded(FollowedLinks.SUPPORT))
        ? asRecorded
        : measure(decided, members, asRecorded.area());
  }

  private static Overlap measure(
      OriginGraph tracing, List<Members.Member> members, Overlap.@Nullable Area asRecorded) {
    var finder = new OverlapFinder(tracing, members);
    return new Overlap(finder.origins, members.stream().map(finder::reachOf).toList(), asRecorded);
  }

  /** A row is a record that some member includes or came too early for, or the same as one. */
  private OverlapFinder(OriginGraph tracing, List<Members.Member> members) {
    graph = tracing.graph();
    List<Ref> tooLate =
        members.stream().flatMap(each -> tooLateFor(each).stream()).distinct().toList();
    List<Members.Member> rows =
        tooLate.isEmpty()
            ? List.of()
            : asMembers(
                Stream.concat(
                        tooLate.stream(),
                        members.stream()
                            .flatMap(
                                each ->
                                    Members.refs(graph.membersOf(each.node()).on(Bearing.SUPPORTS))
                                        .stream()))
                    .flatMap(row -> tracing.sameAs(graph.numberOf(row)).stream()));
    origins = new OriginSets(tracing, Stream.concat(members.stream(), rows.stream()));
    ends = RoaringBitmap.or(origins.ends(), origins.where(tracing::isLoop));
    rowsOfEnd = countByEnd(rows);
  }

  private List<Ref> tooLateFor(Members.Member member) {
    return graph.node(member.node()).tooLate();
  }

  private List<Members.Member> asMembers(Stream<Ref> records) {
    return records.distinct().map(ref -> new Members.Member(graph.numberOf(ref), ref)).toList();
  }

  private Map<Integer, Integer> countByEnd(List<Members.Member> rows) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (Members.Member row : rows) {
      RoaringBitmap.and(origins.of(row), ends).stream()
          .forEach(end -> counts.merge(end, 1, Integer::sum));
    }
    return counts;
  }

  private Overlap.Reach reachOf(Members.Member member) {
    // A review that found no study is not a study itself.
    boolean isEmpty =
        Boolean.TRUE.equals(graph.node(member.node()).fields().get(Vocabulary.Field.EMPTY));
    RoaringBitmap reached =
        isEmpty ? new RoaringBitmap() : RoaringBitmap.and(origins.of(member), ends);
    // A study came too late only if all its reports did: any other could have been included.
    var tooLate = new RoaringBitmap();
    countByEnd(asMembers(tooLateFor(member).stream()))
        .forEach(
            (end, rows) -> {
              if (rows.equals(rowsOfEnd.get(end)) && !reached.contains(end)) {
                tooLate.add(end);
              }
            });
    return new Overlap.Reach(member.ref(), reached, tooLate);
  }
}
