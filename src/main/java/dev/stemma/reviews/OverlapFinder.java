package dev.stemma.reviews;

import dev.stemma.model.Ref;
import dev.stemma.support.Joined;
import dev.stemma.support.Members;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.OriginSets;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Works out which origins each member reaches, and which came too late for it. */
public final class OverlapFinder {
  private final OverlapSelection selection;
  private final OriginSets origins;
  private final SupportGraph graph;

  /** For each origin, how many of the rows lead to it. */
  private final Map<Integer, Integer> rowsOfOrigin;

  /** With the edits and the same-origin decisions that stand. */
  public static Overlap of(RecordAnalysis record, OverlapScope scope) {
    Joined joined = scope.unit() == OverlapScope.Unit.PAPERS ? Joined.COPIES : Joined.AS_DECIDED;
    boolean hasJoins =
        !record
            .within()
            .originGraph(joined)
            .equals(record.within().originGraph(Joined.AS_RECORDED));
    Optional<RecordAnalysis> inFiles =
        record.withoutEdits().or(() -> Optional.of(record).filter(same -> hasJoins));
    return of(
        record,
        scope,
        hasJoins ? joined : Joined.AS_RECORDED,
        inFiles.flatMap(files -> areaIn(files, scope)).orElse(null));
  }

  /** Empty if the scope names what only an edit has brought in. */
  private static Optional<Overlap.Area> areaIn(RecordAnalysis files, OverlapScope scope) {
    try {
      return Optional.of(of(files, scope, Joined.AS_RECORDED, null).area());
    } catch (Problem notInTheFiles) {
      return Optional.empty();
    }
  }

  private static Overlap of(
      RecordAnalysis record, OverlapScope scope, Joined joined, Overlap.@Nullable Area asRecorded) {
    SnapshotAnalysis analysis = record.within();
    OriginGraph originGraph = analysis.originGraph(joined);
    // A copy has the outcome of its paper. Another paper on the same study need not.
    var selection =
        new OverlapSelection(
            analysis.originGraph(joined == Joined.AS_DECIDED ? Joined.COPIES : joined),
            record,
            scope);
    if (scope.unit() == OverlapScope.Unit.PAPERS) {
      return new Overlap(
          paper -> shown(analysis.graph().ref(paper), originGraph, selection),
          papersOf(originGraph, selection),
          asRecorded,
          selection.basis(),
          analysis.caveats());
    }
    var finder = new OverlapFinder(originGraph, selection);
    return new Overlap(
        origin -> shown(finder.origins.first(origin).ref(), originGraph, selection),
        selection.members().stream().map(finder::reachOf).toList(),
        asRecorded,
        selection.basis(),
        analysis.caveats());
  }

  /** Of papers that are one study, a row goes by one that is counted. */
  private static Ref shown(Ref first, OriginGraph originGraph, OverlapSelection selection) {
    return selection.counts(first)
        ? first
        : originGraph.sameAs(first).stream().filter(selection::counts).findFirst().orElse(first);
  }

  private static List<Overlap.Reach> papersOf(OriginGraph originGraph, OverlapSelection selection) {
    SupportGraph graph = selection.graph();
    Function<List<Ref>, RoaringBitmap> numbers =
        papers ->
            RoaringBitmap.bitmapOfUnordered(
                papers.stream().mapToInt(graph::numberOf).map(originGraph::standsFor).toArray());
    List<Overlap.Reach> reaches = new ArrayList<>();
    for (Members.Member member : selection.members()) {
      RoaringBitmap included = numbers.apply(selection.includedBy(member));
      reaches.add(
          new Overlap.Reach(
              member.ref(),
              included,
              RoaringBitmap.andNot(numbers.apply(selection.tooLateFor(member)), included)));
    }
    return reaches;
  }

  /** A row is a record that some member includes or came too early for, or the same as one. */
  private OverlapFinder(OriginGraph originGraph, OverlapSelection selection) {
    this.selection = selection;
    List<Members.Member> members = selection.members();
    graph = originGraph.graph();
    List<Ref> tooLate =
        members.stream().flatMap(each -> selection.tooLateFor(each).stream()).distinct().toList();
    List<Members.Member> rows =
        tooLate.isEmpty() && !selection.isNarrowed()
            ? List.of()
            : asMembers(
                Stream.concat(
                        tooLate.stream(),
                        members.stream().flatMap(each -> selection.includedBy(each).stream()))
                    .flatMap(row -> originGraph.sameAs(row).stream()));
    origins = new OriginSets(originGraph, Stream.concat(members.stream(), rows.stream()));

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
        !selection.isNarrowed() && !selection.isEmpty(member)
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
