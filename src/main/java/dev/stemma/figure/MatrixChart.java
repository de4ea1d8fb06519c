package dev.stemma.figure;

import dev.stemma.model.LinkType;
import dev.stemma.model.Publication;
import dev.stemma.model.Ref;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.Terms;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The citation matrix: a row for each origin, the most included first, and a column for each
 * member.
 */
public final class MatrixChart {
  private static final int MOST_ROWS = 500;
  private static final int MOST_COLUMNS = 100;
  private static final double PITCH = 18;
  private static final double GAP = 8;

  private final Overlap overlap;
  private final SupportGraph graph;
  private final Terms terms;

  public MatrixChart(Overlap overlap, SupportGraph graph, Terms terms) {
    this.overlap = overlap;
    this.graph = graph;
    this.terms = terms;
  }

  public Scene scene() {
    List<Overlap.Line> lines = overlap.mostReached(MOST_ROWS);
    List<String> members =
        overlap.members().stream()
            .limit(MOST_COLUMNS)
            .map(graph::nameOf)
            .map(Labels::fitted)
            .toList();
    Scene rows =
        Labels.level(
            lines.stream().map(line -> Labels.fitted(cited(line.origin()))).toList(), PITCH, "");
    Scene columns = Labels.above(members, PITCH);
    double top = GAP + columns.height();
    List<Scene.Element> elements =
        new ArrayList<>(List.of(rows.at(0, top), columns.at(rows.width(), GAP)));
    // The grid, as a box for each column and an open one for each row.
    for (int column = 0; column < members.size(); column++) {
      elements.add(
          Scene.Part.at(
              rows.width() + column * PITCH,
              top,
              List.of(BandColours.box(0xffffff, PITCH, rows.height()))));
    }
    for (int row = 0; row < lines.size(); row++) {
      elements.add(
          new Scene.Outline(
              new Rectangle2D.Double(
                  rows.width() + 0.5, top + row * PITCH + 0.5, columns.width() - 1, PITCH - 1),
              null,
              new Scene.Pen(Ink.LINE, 0.5)));
      for (int column = 0; column < members.size(); column++) {
        Overlap.Mark mark = lines.get(row).marks().get(column);
        if (mark != Overlap.Mark.NOT_INCLUDED) {
          elements.add(
              Scene.Part.at(rows.width() + column * PITCH, top + row * PITCH, List.of(cell(mark))));
        }
      }
    }
    return new Scene(
        rows.width() + columns.width() + GAP,
        top + rows.height() + GAP,
        "Which %s includes which %s".formatted(terms.member(), terms.origin()),
        elements);
  }

  /** A reader knows a paper by its author and year, and a study by its papers. */
  private String cited(Ref origin) {
    String name = graph.nameOf(origin);
    Optional<Publication> paper =
        graph.node(origin).publication().filter(each -> !each.firstAuthor().isEmpty());
    if (paper.isPresent()) {
      return paper.get().firstAuthor() + " " + paper.get().year() + ", " + name;
    }
    List<String> reports =
        graph
            .edgesTo(graph.numberOf(origin))
            .filter(edge -> terms.ofReviews() && edge.has(LinkType.Trait.ORIGINS))
            .map(edge -> graph.node(edge.from()))
            .filter(node -> !node.collects())
            .map(SupportGraph.Node::name)
            .sorted()
            .toList();
    return reports.isEmpty() ? name : name + ": " + String.join(", ", reports);
  }

  private static Scene.Outline cell(Overlap.Mark mark) {
    return BandColours.box(
        switch (mark) {
          case INCLUDED -> 0x14666b;
          case NOT_INCLUDED -> 0xffffff;
          case TOO_LATE -> 0xcfc9bf;
        },
        PITCH,
        PITCH);
  }

  public List<Legend.Key> legend() {
    List<Legend.Key> keys =
        List.of(
            BandColours.key(cell(Overlap.Mark.INCLUDED), "included"),
            BandColours.key(cell(Overlap.Mark.NOT_INCLUDED), "not included"),
            BandColours.key(cell(Overlap.Mark.TOO_LATE), "came too late"));
    return overlap.area().notApplicable() == 0 ? keys.subList(0, 2) : keys;
  }

  /** Empty if all is drawn. */
  public String leftOut() {
    Overlap.Area area = overlap.area();
    return area.origins() <= MOST_ROWS && area.members() <= MOST_COLUMNS
        ? ""
        : "Drawn: %s of %s, and %s of %s."
            .formatted(
                English.number(Math.min(area.origins(), MOST_ROWS)),
                terms.origins(area.origins()),
                English.number(Math.min(area.members(), MOST_COLUMNS)),
                terms.members(area.members()));
  }

  public Scene captioned(String source) {
    Scene scene = scene();
    return Caption.below(scene, legend(), List.of(scene.description() + ".", leftOut(), source));
  }
}
