package dev.stemma.figure;

import static java.util.stream.Collectors.joining;

import dev.stemma.browse.Captions;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordSource;
import dev.stemma.browse.Subgraph;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Caveat;
import dev.stemma.model.Finding;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapFinder;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.reviews.Terms;
import dev.stemma.store.Records;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.Retractions;
import dev.stemma.whatif.WhatIfAnalysis;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;

/** Decides what each figure shows. */
public record Figures(
    Records records,
    Lineages lineages,
    Support support,
    Retractions retractions,
    Captions captions) {
  /** How many of a finding's records are drawn unless more are asked for. */
  public static final int FINDING_RECORDS = 16;

  /** Of a longer path between two records, only this many at each end are drawn. */
  private static final int PATH_ENDS = 8;

  private static final int DOUBTED_NAMED = 5;

  public Diagram ofRecord(Snapshot snapshot, Exploration exploration) {
    return ofRecord(
        snapshot, exploration, support.of(snapshot, exploration.view().focus()).sections());
  }

  /**
   * With the shared origins that {@code sections} has, which may be none while they are being
   * traced.
   */
  public Diagram ofRecord(
      Snapshot snapshot, Exploration exploration, RecordAnalysis.Sections sections) {
    Stream.of(exploration.shown(), exploration.doubted(), exploration.path())
        .flatMap(List::stream)
        .forEach(record -> records.require(snapshot, record));

    List<Ref> path =
        exploration.path().size() < 2
            ? exploration.path()
            : lineages.pathBetween(
                snapshot, exploration.view(), exploration.path().get(0), exploration.path().get(1));
    DiagramBuilder diagram =
        explored(
            lineages.recordsOf(snapshot), retractionsIn(snapshot), exploration, path, sections);
    if (!exploration.doubted().isEmpty()) {
      markFates(diagram, snapshot, exploration.doubted());
    }
    return captioned(diagram, exploration, sections);
  }

  /** A record's support as its page opens on it, drawn from nothing but these. */
  public static Diagram ofSupport(
      RecordSource source,
      SnapshotAnalysis analysis,
      Ref record,
      RecordAnalysis.Sections sections) {
    var exploration = Exploration.of(record, true);
    return captioned(
        explored(source, RetractionMarks.in(analysis), exploration, List.of(), sections),
        exploration,
        sections);
  }

  /** Likewise the records that a finding names. */
  public static Diagram ofRelated(RecordSource source, SnapshotAnalysis analysis, Finding finding) {
    return ofRelated(
        source,
        RetractionMarks.in(analysis),
        finding,
        Lineages.around(source, finding, finding.related(), FINDING_RECORDS));
  }

  private static DiagramBuilder explored(
      RecordSource source,
      RetractionMarks retractions,
      Exploration exploration,
      List<Ref> path,
      RecordAnalysis.Sections sections) {
    Ref focus = exploration.view().focus();
    var origins = new OriginMarks(sections);
    List<Ref> pinned =
        Stream.of(exploration.shown(), exploration.doubted(), exploration.path(), endsOf(path))
            .flatMap(List::stream)
            .toList();
    FoldedGraph graph =
        FoldedGraph.of(
            source,
            exploration.view(),
            new FoldedGraph.Pins(
                ListUtils.union(origins.pinned(), retractions.behind(focus)), pinned));
    DiagramBuilder diagram = builder(source, graph.nodes(), graph.edges());
    graph.contents().forEach(diagram::add);
    Set<Ref> folded = new HashSet<>();
    if (!graph.contents().values().stream()
        .flatMap(List::stream)
        .allMatch(each -> folded.add(each.record()))) {
      diagram.note("Some records lie in more than one fold.");
    }
    diagram.mark(focus, Card.Role.FOCUS);
    origins.addTo(diagram, holdersOf(focus, graph));
    if (exploration.path().size() == 2) {
      markPath(diagram, path);
    }
    retractions.addTo(diagram, exploration.doubted().isEmpty());
    return diagram;
  }

  private static Diagram captioned(
      DiagramBuilder diagram, Exploration exploration, RecordAnalysis.Sections sections) {
    noteIfFull(diagram);
    if (!exploration.view().hidden().isEmpty()) {
      diagram.note(
          "Types of link not followed: "
              + exploration.view().hidden().stream()
                  .map(type -> English.spaced(Enums.word(type)))
                  .sorted()
                  .collect(joining(", "))
              + ".");
    }
    String name = diagram.card(exploration.view().focus()).orElseThrow().name();
    String heading =
        (exploration.view().support() ? "The support of " : "The lineage of ")
            + UserText.named(name)
            + ".";
    return diagram.build(heading, sections.sentence());
  }

  /**
   * A finding on shared origins has its record's figure. Any other has up to {@code limit} of the
   * records that it names, and cannot be explored.
   */
  public Diagram ofFinding(Snapshot snapshot, Finding finding, Exploration exploration, int limit) {
    if (Support.RULES.contains(finding.rule())) {
      return ofRecord(
          snapshot, exploration, support.of(snapshot, finding.record()).sections().about(finding));
    }
    if (exploration.asksForMarks()) {
      throw Exploration.notExplorable();
    }
    Subgraph graph = lineages.of(snapshot, finding, Math.min(limit, FoldedGraph.MOST_RECORDS));
    if (graph.nodes().isEmpty()) {
      throw Problem.badRequest(
          "This finding is about a record that the snapshot no longer has. Draw it in the snapshot"
              + " before.");
    }
    return ofRelated(lineages.recordsOf(snapshot), retractionsIn(snapshot), finding, graph);
  }

  private static Diagram ofRelated(
      RecordSource source, RetractionMarks retractions, Finding finding, Subgraph graph) {
    DiagramBuilder diagram = builder(source, graph.nodes(), graph.edges());
    if (graph.truncated()) {
      graph
          .folds()
          .forEach(
              fold ->
                  diagram.addFold(
                      fold, English.count(graph.total() - graph.nodes().size(), "more record")));
    }
    diagram.mark(finding.record(), Card.Role.FOCUS);
    retractions.addTo(diagram, true);
    noteIfFull(diagram);
    return diagram.build(finding.message());
  }

  /** Of any records, such as a query's. */
  public Diagram ofRecords(Snapshot snapshot, Subgraph graph) {
    DiagramBuilder diagram = builder(lineages.recordsOf(snapshot), graph.nodes(), graph.edges());
    retractionsIn(snapshot).addTo(diagram, true);
    if (graph.truncated()) {
      diagram.note(
          "These are the first %s of %s."
              .formatted(
                  English.number(graph.nodes().size()), English.count(graph.total(), "record")));
    }
    return diagram.build();
  }

  /** Empty if no conclusion stands on any source. */
  public Optional<Diagram> ofSnapshot(Snapshot snapshot) {
    SnapshotAnalysis analysis = support.of(snapshot);
    return ExposureRanking.topSources(analysis).isEmpty()
        ? Optional.empty()
        : Optional.of(SourceMapDiagram.of(analysis, lineages.recordsOf(snapshot)::describe));
  }

  /** With all that it needs to stand alone. */
  public Scene forFile(Snapshot snapshot, FigureRequest request) {
    Ref record = request.record();

    if (request.finding() == null && record != null && request.view() == FigureView.OVERLAP) {
      OverlapScope scope = request.overlap();
      Overlap overlap = OverlapFinder.of(support.of(snapshot, record), scope);
      return new Heatmap(
              overlap.figures(),
              member -> captions.of(snapshot, member),
              Terms.of(Formats.isOverview(snapshot, record), scope.unit()))
          .captioned(
              captionOf(
                  scope.unit(),
                  overlap.limits(scope, UnaryOperator.identity()),
                  overlap.caveats()));
    }
    return Drawing.forPrint(diagramOf(snapshot, request), request.flow())
        .captioned(sourceOf(snapshot, support.caveatsOn(snapshot)));
  }

  private Diagram diagramOf(Snapshot snapshot, FigureRequest request) {
    Finding finding = request.finding();
    Ref record = request.record();
    if (finding != null) {
      return ofFinding(
          snapshot,
          finding,
          request.moves().from(finding.record(), request.view(), true),
          request.drawn());
    }
    if (record != null) {
      boolean opensOnSupport = Formats.of(snapshot.family()).kind(record.kind()).isAllSupport();
      return ofRecord(snapshot, request.moves().from(record, request.view(), opensOnSupport));
    }
    return ofSnapshot(snapshot)
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "This snapshot has no supported conclusion, and so no map. Name a record to"
                        + " draw."));
  }

  /** What a chart of overlap must say of itself. It is for a journal, and so names no snapshot. */
  public static String captionOf(OverlapScope.Unit unit, String limits, List<Caveat> caveats) {
    return StringUtils.normalizeSpace(
        String.join(
            " ",
            unit == OverlapScope.Unit.PAPERS ? "Counted by paper." : "",
            limits,
            Caveat.inShort(caveats)));
  }

  public static String sourceOf(Snapshot snapshot, List<Caveat> caveats) {
    return ("Stemma, snapshot " + snapshot.id() + ". " + Caveat.inShort(caveats)).strip();
  }

  private static DiagramBuilder builder(
      RecordSource source, List<RecordSummary> records, List<Subgraph.Edge> edges) {
    return new DiagramBuilder(
        source.describe(records.stream().map(RecordSummary::ref).toList()), edges);
  }

  private RetractionMarks retractionsIn(Snapshot snapshot) {
    return new RetractionMarks(retractions.effectsIn(snapshot));
  }

  private static void noteIfFull(DiagramBuilder diagram) {
    if (diagram.records().size() >= FoldedGraph.MOST_RECORDS) {
      diagram.note(
          "A drawing holds "
              + English.count(FoldedGraph.MOST_RECORDS, "record")
              + ", so no more folds open.");
    }
  }

  private static List<Ref> holdersOf(Ref focus, FoldedGraph graph) {
    return Stream.concat(
            Stream.of(focus),
            graph.edges().stream()
                .filter(edge -> edge.type().has(LinkType.Trait.CLAIMS) && edge.to().equals(focus))
                .map(Subgraph.Edge::from))
        .toList();
  }

  private static List<Ref> endsOf(List<Ref> path) {
    return IntStream.range(0, path.size())
        .filter(i -> i < PATH_ENDS || i >= path.size() - PATH_ENDS)
        .mapToObj(path::get)
        .toList();
  }

  private static void markPath(DiagramBuilder diagram, List<Ref> path) {
    path.forEach(step -> diagram.mark(step, Card.Role.ON_PATH));
    for (Arrow arrow : diagram.along(path, List::of)) {
      arrow.onPath = true;
      arrow.hasHead = !arrow.types.isEmpty();
    }
    diagram.note(
        path.isEmpty()
            ? "No links of the types that this drawing follows join the two records."
            : "The shortest path between the two has "
                + English.count(path.size() - 1L, "link")
                + ".");
  }

  private void markFates(DiagramBuilder diagram, Snapshot snapshot, List<Ref> doubted) {
    diagram.note(
        "Doubted: %s. What rests on that alone falls, and what rests on it in part is weakened. %s"
            .formatted(
                English.some(
                    doubted.stream()
                        .map(record -> UserText.named(captions.of(snapshot, record)))
                        .toList(),
                    DOUBTED_NAMED),
                WhatIfAnalysis.of(support.of(snapshot), doubted).sentence()));
    Function<Ref, Fate> fates =
        new WhatIfAnalysis(support.of(snapshot).originGraph(), doubted)::fateOf;
    diagram.countInFolds(record -> fates.apply(record) == Fate.FALLS, "would fall");
    diagram.countInFolds(record -> fates.apply(record) == Fate.WEAKENED, "would be weakened");
    for (Ref record : diagram.records()) {
      Fate fate = fates.apply(record);
      if (doubted.contains(record)) {
        diagram.mark(record, Card.Role.DOUBTED);
      } else if (fate != Fate.UNCHANGED) {
        diagram.mark(record, fate == Fate.FALLS ? Card.Role.FALLS : Card.Role.WEAKENED);
      }
    }
  }
}
