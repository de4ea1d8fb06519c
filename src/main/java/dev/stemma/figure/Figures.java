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
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Fate;
import dev.stemma.whatif.Retractions;
import dev.stemma.whatif.WhatIfAnalysis;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  private static final int DOUBTED_NAMED = 3;
  private static final int NAME_PART = 40;

  public Diagram ofRecord(Snapshot snapshot, Exploration exploration) {
    return ofRecord(snapshot, exploration, support.of(snapshot, exploration.focus()).sections());
  }

  /**
   * With the shared origins that {@code sections} has, which may be none while they are being
   * traced.
   */
  public Diagram ofRecord(
      Snapshot snapshot, Exploration exploration, RecordAnalysis.Sections sections) {
    return figureOf(snapshot, exploration, sections).onScreen(false);
  }

  private RecordFigure figureOf(
      Snapshot snapshot, Exploration exploration, RecordAnalysis.Sections sections) {
    Exploration.Moves moves = exploration.moves();
    // An added record may have been withdrawn since the address was made.
    Stream.of(
            moves.shown().stream().filter(record -> !record.wasAdded()),
            moves.doubted().stream(),
            moves.path().stream())
        .flatMap(some -> some)
        .forEach(record -> records.require(snapshot, record));
    RecordSource source =
        moves.equals(Exploration.Moves.NONE)
            ? lineages.recordsAround(snapshot, exploration.focus())
            : lineages.recordsOf(snapshot);
    List<Ref> path =
        moves.path().size() < 2
            ? moves.path()
            : lineages.pathBetween(
                snapshot,
                exploration.walk(exploration.view() == FigureView.SUPPORT),
                moves.path().get(0),
                moves.path().get(1));
    return new RecordFigure(
        source,
        exploration,
        sections,
        new RecordFigure.Marks(
            retractionsIn(snapshot),
            path,
            diagram -> markFates(diagram, snapshot, moves.doubted())));
  }

  /**
   * The records that a finding names, for a text that has its message. It has as many of them as
   * fit a page.
   */
  public static Scene inText(RecordSource source, SnapshotAnalysis analysis, Finding finding) {
    IntFunction<Scene> of =
        limit ->
            Drawing.forPrint(
                    ofRelated(
                        source,
                        RetractionMarks.in(analysis),
                        finding,
                        Lineages.around(source, finding, finding.related(), limit)),
                    PrintSize.PAGE,
                    null)
                .captioned(PrintSize.PAGE, List.of(), "");
    return IntStream.of(FINDING_RECORDS, 10, 6, 4)
        .mapToObj(of)
        .filter(PrintSize.PAGE::holds)
        .findFirst()
        .orElseGet(() -> of.apply(2));
  }

  /**
   * A finding on shared origins has its record's figure. Any other has up to {@code limit} of the
   * records that it names, and cannot be explored.
   */
  public Diagram ofFinding(Snapshot snapshot, Finding finding, Exploration exploration, int limit) {
    if (Support.RULES.contains(finding.rule())) {
      return figureOf(snapshot, exploration, sectionsOn(snapshot, finding)).onScreen(true);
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

  private RecordAnalysis.Sections sectionsOn(Snapshot snapshot, Finding finding) {
    return support.of(snapshot, finding.record()).sections().about(finding);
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
    diagram.noteIfFull();
    return diagram.build(FigureView.LINEAGE, true, finding.message());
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
    return diagram.build(FigureView.LINEAGE, true);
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
    String source = sourceOf(snapshot, support.caveatsOn(snapshot));
    Finding finding = request.finding();
    if (finding != null && Support.RULES.contains(finding.rule())) {
      return figureOf(snapshot, request.exploring(finding.record()), sectionsOn(snapshot, finding))
          .onPaper(request.flow(), source, true);
    }
    if (finding == null && record != null) {
      return figureOf(snapshot, request.exploring(record), support.of(snapshot, record).sections())
          .onPaper(request.flow(), source, false);
    }
    Diagram diagram =
        finding != null
            ? ofFinding(snapshot, finding, request.exploring(finding.record()), request.drawn())
            : ofSnapshot(snapshot)
                .orElseThrow(
                    () ->
                        Problem.badRequest(
                            "This snapshot has no supported conclusion, and so no map. Name a"
                                + " record to draw."));
    return Drawing.forPrint(diagram, request.size(), request.flow())
        .captioned(request.size(), diagram.caption(), source);
  }

  /** Without its ending. Two figures that show different things have different names. */
  public String fileNameOf(Snapshot snapshot, FigureRequest request) {
    Finding finding = request.finding();
    Ref record = finding == null ? request.record() : finding.record();
    return Stream.of(
            snapshot.name(),
            record == null ? "map" : captions.of(snapshot, record),
            finding == null ? "" : finding.rule(),
            Objects.toString(request.view(), ""),
            request.moves().doubted().isEmpty() ? "" : "doubted",
            request.size() == PrintSize.COLUMN ? "column" : "")
        .filter(part -> !part.isEmpty())
        .distinct()
        .map(part -> StringUtils.left(part, NAME_PART).replaceAll("[^\\p{L}\\p{N}.]+", "-"))
        .collect(joining("-"));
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

  private void markFates(DiagramBuilder diagram, Snapshot snapshot, List<Ref> doubted) {
    if (doubted.isEmpty()) {
      return;
    }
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
