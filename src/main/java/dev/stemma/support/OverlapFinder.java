package dev.stemma.support;

import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Works out which origins each member reaches, and which came too late for it. */
final class OverlapFinder {
  private final OverlapSelection selection;
  private final OriginSets origins;
  private final SupportGraph graph;

  /** For each origin, how many of the rows lead to it. */
  private final Map<Integer, Integer> rowsOfOrigin;

  /**
   * Under the same-origin decisions that stand. {@code selecting} chooses what to count within a
   * tracing.
   */
  static Overlap of(
      OriginGraphs tracings,
      Function<OriginGraph, OverlapSelection> selecting,
      OverlapScope.Unit unit,
      List<Caveat> caveats) {
    OverlapSelection recorded = selecting.apply(tracings.recorded(FollowedLinks.SUPPORT));
    // A copy has the outcome of its paper. Another paper on the same study need not.
    OverlapSelection selection =
        tracings.hasCopies() ? selecting.apply(tracings.ofDocuments()) : recorded;
    if (unit == OverlapScope.Unit.PAPERS) {
      Overlap asRecorded =
          ofPapers(tracings.recorded(FollowedLinks.SUPPORT), recorded, null, caveats);
      return tracings.hasCopies()
          ? ofPapers(tracings.ofDocuments(), selection, asRecorded.area(), caveats)
          : asRecorded;
    }
    Overlap asRecorded =
        ofOrigins(tracings.recorded(FollowedLinks.SUPPORT), recorded, null, caveats);
    OriginGraph decided = tracings.decided(FollowedLinks.SUPPORT);
    return decided.equals(tracings.recorded(FollowedLinks.SUPPORT))
        ? asRecorded
        : ofOrigins(decided, selection, asRecorded.area(), caveats);
  }

  private static Overlap ofPapers(
      OriginGraph tracing,
      OverlapSelection selection,
      Overlap.@Nullable Area asRecorded,
      List<Caveat> caveats) {
    SupportGraph graph = selection.graph();
    Function<List<Ref>, RoaringBitmap> numbers =
        papers ->
            RoaringBitmap.bitmapOfUnordered(
                papers.stream().mapToInt(graph::numberOf).map(tracing::standsFor).toArray());
    List<Overlap.Reach> reaches = new ArrayList<>();
    for (Members.Member member : selection.members()) {
      RoaringBitmap included = numbers.apply(selection.includedBy(member));
      reaches.add(
          new Overlap.Reach(
              member.ref(),
              included,
              RoaringBitmap.andNot(numbers.apply(selection.tooLateFor(member)), included)));
    }
    return new Overlap(graph::ref, reaches, asRecorded, caveats);
  }

  private static Overlap ofOrigins(
      OriginGraph tracing,
      OverlapSelection selection,
      Overlap.@Nullable Area asRecorded,
      List<Caveat> caveats) {
    var finder = new OverlapFinder(tracing, selection);
    return new Overlap(
        origin -> finder.origins.first(origin).ref(),
        selection.members().stream().map(finder::reachOf).toList(),
        asRecorded,
        caveats);
  }

  /** A row is a record that some member includes or came too early for, or the same as one. */
  private OverlapFinder(OriginGraph tracing, OverlapSelection selection) {
    this.selection = selection;
    List<Members.Member> members = selection.members();
    graph = tracing.graph();
    List<Ref> tooLate =
        members.stream().flatMap(each -> selection.tooLateFor(each).stream()).distinct().toList();
    List<Members.Member> rows =
        tooLate.isEmpty() && selection.chosen() == null
            ? List.of()
            : asMembers(
                Stream.concat(
                        tooLate.stream(),
                        members.stream().flatMap(each -> selection.includedBy(each).stream()))
                    .flatMap(row -> tracing.sameAs(graph.numberOf(row)).stream()));
    origins = new OriginSets(tracing, Stream.concat(members.stream(), rows.stream()));

    rowsOfOrigin = countByOrigin(rows);
  }

  private List<Members.Member> asMembers(Stream<Ref> records) {
    return records.distinct().map(ref -> new Members.Member(graph.numberOf(ref), ref)).toList();
  }

  private Map<Integer, Integer> countByOrigin(List<Members.Member> rows) {
    Map<Integer, Integer> counts = new HashMap<>();
    for (Members.Member row : rows) {
      origins.of(row).stream().forEach(origin -> counts.merge(origin, 1, Integer::sum));
    }
    return counts;
  }

  private Overlap.Reach reachOf(Members.Member member) {
    RoaringBitmap reached =
        selection.chosen() == null && !selection.isEmpty(member)
            ? origins.of(member)
            : origins.ofAny(asMembers(selection.includedBy(member).stream()));
    // A study came too late only if all its reports did: any other could have been included.
    var tooLate = new RoaringBitmap();
    countByOrigin(asMembers(selection.tooLateFor(member).stream()))
        .forEach(
            (origin, rows) -> {
              if (rows.equals(rowsOfOrigin.get(origin)) && !reached.contains(origin)) {
                tooLate.add(origin);
              }
            });
    return new Overlap.Reach(member.ref(), reached, tooLate);
  }
}
