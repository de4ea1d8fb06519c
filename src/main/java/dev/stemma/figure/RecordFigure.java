package dev.stemma.figure;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.stemma.browse.FoldedGraph;
import dev.stemma.browse.RecordSource;
import dev.stemma.browse.Subgraph;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.SupportRoutes;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** One record's figure, drawn from nothing but what it is given. */
public final class RecordFigure {
  /** Of a longer path between two records, only this many at each end are drawn. */
  private static final int PATH_ENDS = 8;

  /**
   * How much the condensed figure shows. The first that fits is taken, and the last fits whatever
   * the data.
   */
  private static final List<Detail> DETAILS =
      List.of(
          new Detail(12, 6, 6, 1200),
          new Detail(12, 6, 4, 900),
          new Detail(12, 5, 2, 700),
          new Detail(8, 4, 3, 700),
          new Detail(6, 3, 2, 600),
          new Detail(4, 3, 2, 500),
          new Detail(2, 3, 2, 400),
          new Detail(2, 1, 1, 200));

  private final RecordSource source;
  private final Exploration exploration;
  private final RecordAnalysis.Sections sections;
  private final Marks marks;

  private record Detail(int rows, int sharedOrigins, int cardLines, int sentenceLength) {}

  /**
   * What is to be marked besides the shared origins.
   *
   * @param path the records between the two ends that were asked for
   * @param fates marks what becomes of each record under a doubt, if there is one
   */
  record Marks(RetractionMarks retractions, List<Ref> path, Consumer<DiagramBuilder> fates) {}

  RecordFigure(
      RecordSource source, Exploration exploration, RecordAnalysis.Sections sections, Marks marks) {
    this.source = source;
    this.exploration = exploration;
    this.sections = sections;
    this.marks = marks;
  }

  /** For a text that has the sentence beside it. It always fits a page. */
  public static Scene inText(
      RecordSource source,
      SnapshotAnalysis analysis,
      Ref record,
      RecordAnalysis.Sections sections) {
    return new RecordFigure(
            source,
            Exploration.of(record),
            sections,
            new Marks(RetractionMarks.in(analysis), List.of(), diagram -> {}))
        .onPaper(null, null, true);
  }

  /** Whether its support says more of a record than its lineage does, or the same. */
  private static boolean opensOnSupport(SupportGraph graph, Ref record) {
    int node = graph.numberOf(record);
    return graph.node(node).kind().isAllSupport()
        || (Conclusion.isOne(graph, node)
            && graph.node(node).kind().has(Kind.Trait.CONCLUSION_BY_LINKS));
  }

  /**
   * In the view that was asked for. Otherwise a conclusion is condensed unless its whole support
   * fits the screen.
   */
  Diagram onScreen(boolean prefersSupport) {
    PrintSize size = exploration.size();
    if (exploration.view() == FigureView.ORIGINS
        || (mayCondense(prefersSupport)
            && !isWholeAnd(
                diagram -> Drawing.forScreen(diagram, size, null, null).fitsScreen(size)))) {
      return condensed(DETAILS.get(size == PrintSize.PAGE ? 0 : 1));
    }
    return full(isOfSupport(prefersSupport));
  }

  /** Likewise for paper. Without a {@code provenance} to end on, it has no caption. */
  Scene onPaper(@Nullable Flow flow, @Nullable String provenance, boolean prefersSupport) {
    PrintSize size = exploration.size();
    BiFunction<Drawing, Integer, Scene> captioned =
        (drawing, length) ->
            drawing.captioned(
                size,
                provenance == null
                    ? List.of()
                    : drawing.diagram().caption().stream()
                        .map(text -> UserText.abbreviate(text, length))
                        .toList(),
                requireNonNullElse(provenance, ""));
    Function<Diagram, Scene> whole =
        diagram -> captioned.apply(Drawing.forPrint(diagram, size, flow), Integer.MAX_VALUE);
    if (exploration.view() != FigureView.ORIGINS
        && (!mayCondense(prefersSupport)
            || isWholeAnd(diagram -> size.holds(whole.apply(diagram))))) {
      return whole.apply(full(isOfSupport(prefersSupport)));
    }
    Function<Detail, Scene> within =
        detail ->
            captioned.apply(
                Drawing.inColumns(condensed(detail), size, detail.cardLines()),
                detail.sentenceLength());
    return DETAILS.stream()
        .map(within)
        .filter(size::holds)
        .findFirst()
        .orElseGet(() -> within.apply(DETAILS.get(DETAILS.size() - 1)));
  }

  private boolean isOfSupport(boolean preferred) {
    return exploration.view() == null
        ? preferred || opensOnSupport(source.graph(), exploration.focus())
        : exploration.view() == FigureView.SUPPORT;
  }

  private boolean hasMembers() {
    return !sections.sides().isEmpty() || sections.evaluations() != null;
  }

  private boolean mayCondense(boolean prefersSupport) {
    return exploration.view() == null
        && !exploration.moves().needFullView()
        && exploration.moves().shown().isEmpty()
        && hasMembers()
        && (prefersSupport
            || Conclusion.isOne(source.graph(), source.graph().numberOf(exploration.focus())));
  }

  private boolean isWholeAnd(Predicate<Diagram> fits) {
    return FoldedGraph.isDrawnWhole(source, exploration.walk(true)) && fits.test(full(true));
  }

  private Diagram condensed(Detail detail) {
    SupportRoutes routes =
        SupportRoutes.of(sections, detail.rows(), detail.sharedOrigins())
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        "This record puts forward no support, so there is nothing to condense. Use"
                            + " the view `lineage`."));
    return finished(OriginsDiagram.of(source, exploration.focus(), routes), FigureView.ORIGINS);
  }

  private Diagram full(boolean support) {
    Exploration.Moves moves = exploration.moves();
    Ref focus = exploration.focus();
    var origins = new OriginMarks(sections);
    FoldedGraph.View view = exploration.walk(support);
    FoldedGraph graph =
        FoldedGraph.of(
            source,
            view,
            new FoldedGraph.Pins(
                ListUtils.union(origins.pinned(), marks.retractions().behind(focus)),
                Stream.of(moves.shown(), moves.doubted(), moves.path(), endsOf(marks.path()))
                    .flatMap(List::stream)
                    .toList()));
    var diagram =
        new DiagramBuilder(
            source.describe(graph.nodes().stream().map(RecordSummary::ref).toList()),
            graph.edges());
    graph.hidden().forEach(hidden -> diagram.add(hidden, source.holdersOfFindings()));
    diagram.mark(focus, Card.Role.FOCUS);
    origins.addTo(diagram, holdersOf(focus, graph));
    if (moves.path().size() == 2) {
      markPath(diagram, view);
    }
    diagram.noteIfFull();
    if (!moves.hidden().isEmpty()) {
      diagram.note(
          "Types of link not followed: "
              + moves.hidden().stream()
                  .map(type -> English.spaced(Enums.word(type)))
                  .sorted()
                  .collect(joining(", "))
              + ".");
    }
    return finished(diagram, support ? FigureView.SUPPORT : FigureView.LINEAGE);
  }

  private Diagram finished(DiagramBuilder diagram, FigureView view) {
    marks.retractions().addTo(diagram, exploration.moves().doubted().isEmpty());
    marks.retractions().nameUndrawn(diagram, exploration.focus(), source.graph()::nameOf);
    marks.fates().accept(diagram);
    String name =
        UserText.named(Strings.CS.removeEnd(source.graph().headingOf(exploration.focus()), "."));
    return diagram.build(
        view,
        false,
        (view == FigureView.LINEAGE ? "The lineage of " : "The support of ")
            + name
            + (marks.path().size() > 1 ? ", with a path between two records." : "."),
        sections.sentence());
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

  private void markPath(DiagramBuilder diagram, FoldedGraph.View view) {
    List<Ref> path = marks.path();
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
                + "."
                + (source.followsLinks(path, view)
                    ? ""
                    : " It goes against some of them: neither record rests on the other."));
  }
}
