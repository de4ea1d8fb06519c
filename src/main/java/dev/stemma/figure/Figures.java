package dev.stemma.figure;

import static java.util.stream.Collectors.joining;

import dev.stemma.browse.Captions;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.Finding;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Fate;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Decides what each figure shows. */
public final class Figures {
  /** How many of a finding's records are drawn unless more are asked for. */
  public static final int FINDING_RECORDS = 16;

  /** Of a longer path between two records, only this many at each end are drawn. */
  private static final int PATH_ENDS = 8;

  private final Lineages lineages;
  private final Support support;
  private final Captions captions;

  public Figures(Lineages lineages, Support support, Captions captions) {
    this.lineages = lineages;
    this.support = support;
    this.captions = captions;
  }

  public Diagram ofRecord(Snapshot snapshot, Exploration exploration, Wording wording) {
    return ofRecord(
        snapshot, exploration, support.sections(snapshot, exploration.view().focus()), wording);
  }

  /**
   * With the shared origins that {@code sections} has, which may be none while they are being
   * traced.
   */
  public Diagram ofRecord(
      Snapshot snapshot,
      Exploration exploration,
      RecordAnalysis.Sections sections,
      Wording wording) {
    Ref focus = exploration.view().focus();
    var origins = new OriginMarks(sections);
    List<Ref> path =
        exploration.path().size() < 2
            ? exploration.path()
            : lineages.pathBetween(snapshot, exploration.path().get(0), exploration.path().get(1));
    List<Ref> pinned =
        Stream.of(origins.pinned(), exploration.shown(), exploration.path(), endsOf(path))
            .flatMap(List::stream)
            .toList();
    FoldedGraph graph = lineages.outline(snapshot, exploration.view(), pinned);
    DiagramBuilder diagram = builder(snapshot, graph.nodes(), graph.edges(), wording);
    graph.contents().forEach(diagram::add);
    diagram.mark(focus, Card.Role.FOCUS);
    origins.addTo(diagram, holdersOf(focus, graph));
    if (exploration.path().size() == 2) {
      markPath(diagram, path);
    }
    if (!exploration.doubted().isEmpty()) {
      markFates(diagram, snapshot, exploration.doubted());
    }
    if (graph.nodes().size() >= FoldedGraph.MOST_RECORDS) {
      diagram.note(
          "A drawing holds "
              + TextUtils.count(FoldedGraph.MOST_RECORDS, "record")
              + ", so no more folds open. Each still lists what it holds.");
    }
    if (!exploration.view().hidden().isEmpty()) {
      diagram.note(
          "Links not followed: "
              + exploration.view().hidden().stream()
                  .map(type -> TextUtils.spaced(TextUtils.of(type)))
                  .sorted()
                  .collect(joining(", "))
              + ".");
    }
    String name = diagram.card(focus).orElseThrow().name();
    String heading =
        (exploration.view().support() ? "The support of " : "The lineage of ")
            + TextUtils.named(name)
            + ".";
    return diagram.build(heading, wording.quotes() ? sections.sentence() : "");
  }

  /**
   * A finding on shared origins has its record's figure. Any other has the records that it names.
   */
  public Diagram ofFinding(Snapshot snapshot, Finding finding, int limit, Wording wording) {
    if (Support.RULES.contains(finding.rule())) {
      return ofRecord(snapshot, Exploration.of(finding.record(), true), wording);
    }
    Subgraph graph = lineages.of(snapshot, finding, Math.min(limit, FoldedGraph.MOST_RECORDS));
    DiagramBuilder diagram = builder(snapshot, graph.nodes(), graph.edges(), wording);
    if (graph.truncated()) {
      graph
          .folds()
          .forEach(
              fold ->
                  diagram.addFold(
                      fold, TextUtils.count(graph.total() - graph.nodes().size(), "more record")));
    }
    diagram.mark(finding.record(), Card.Role.FOCUS);
    return diagram.build(wording.quotes() ? finding.message() : "");
  }

  /** Of any records, such as a query's. */
  public Diagram ofRecords(Snapshot snapshot, Subgraph graph) {
    DiagramBuilder diagram = builder(snapshot, graph.nodes(), graph.edges(), Wording.WHOLE);
    if (graph.truncated()) {
      diagram.note(
          "These are the first %s of %s."
              .formatted(
                  TextUtils.number(graph.nodes().size()),
                  TextUtils.count(graph.total(), "record")));
    }
    return diagram.build();
  }

  /** Empty if no conclusion stands on any source. */
  public Optional<Diagram> ofSnapshot(Snapshot snapshot) {
    SnapshotAnalysis analysis = support.of(snapshot);
    return analysis.topSources().isEmpty()
        ? Optional.empty()
        : Optional.of(
            SourceMapDiagram.of(analysis, records -> lineages.describe(snapshot, records)));
  }

  /** Whether a record's page shows its support, and not its lineage, unless asked otherwise. */
  public boolean opensOnSupport(Snapshot snapshot, Ref record) {
    return lineages.describe(snapshot, List.of(record)).stream()
        .anyMatch(drawn -> drawn.kind().isAllSupport());
  }

  /** A diagram with all that it needs to stand alone. */
  public Scene forFile(Snapshot snapshot, Diagram diagram, @Nullable Flow flow) {
    return Drawing.forPrint(diagram, flow).captioned(sourceOf(snapshot));
  }

  public Scene mapForFile(Snapshot snapshot, @Nullable Flow flow) {
    return forFile(
        snapshot,
        ofSnapshot(snapshot)
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        "This snapshot has no supported conclusion, and so no map. Name a record to"
                            + " draw.")),
        flow);
  }

  /** The heatmap of a record's overlap, to stand alone in a file. */
  public Scene overlapForFile(Snapshot snapshot, Ref record) {
    return new Heatmap(
            support.of(snapshot, record).overlap(null).figures(),
            member -> captions.of(snapshot, member))
        .captioned(sourceOf(snapshot));
  }

  public static String sourceOf(Snapshot snapshot) {
    return "Stemma, snapshot "
        + snapshot.id()
        + "."
        + (snapshot.caveats().isEmpty()
            ? ""
            : " Some questions about how its files were read are open.");
  }

  private DiagramBuilder builder(
      Snapshot snapshot, List<RecordSummary> records, List<Subgraph.Edge> edges, Wording wording) {
    return new DiagramBuilder(
        lineages.describe(snapshot, records.stream().map(RecordSummary::ref).toList()),
        edges,
        wording);
  }

  private static List<Ref> holdersOf(Ref focus, FoldedGraph graph) {
    return Stream.concat(
            Stream.of(focus),
            graph.edges().stream()
                .filter(edge -> edge.type() == LinkType.EVALUATES && edge.to().equals(focus))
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
    diagram.along(path, List::of).forEach(arrow -> arrow.onPath = true);
    diagram.note(
        path.isEmpty()
            ? "No links join the two records."
            : "The shortest path between the two has "
                + TextUtils.count(path.size() - 1L, "link")
                + ".");
  }

  private void markFates(DiagramBuilder diagram, Snapshot snapshot, List<Ref> doubted) {
    diagram.note(
        "Supposing that what is doubted is wrong: "
            + StringUtils.uncapitalize(support.whatIf(snapshot, doubted).sentence()));
    Function<Ref, Fate> fates = support.of(snapshot).fates(doubted);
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
