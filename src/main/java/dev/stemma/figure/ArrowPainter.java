package dev.stemma.figure;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** Sets one arrow's label, and draws it. */
final class ArrowPainter {
  private static final double HEAD = 6;
  private static final double HIDDEN_END = 4;
  private static final double CORNER = 14;
  private static final int LABEL_LINES = 4;

  private final Arrow arrow;
  private final List<String> label;

  /** The label is wrapped to {@code room}, or to its longest word. */
  ArrowPainter(Arrow arrow, List<String> said, double room) {
    this.arrow = arrow;
    double longestWord =
        Stream.of(String.join(" ", said).split(" "))
            .mapToDouble(word -> Typeface.width(word, false))
            .max()
            .orElse(0);
    double width = Math.max(room, Math.min(longestWord + 1, 2 * room));
    label =
        said.stream()
            .flatMap(words -> Typeface.wrap(words, false, width, LABEL_LINES).stream())
            .limit(2 * LABEL_LINES)
            .toList();
  }

  LayeredLayout.Size labelSize() {
    return label.isEmpty()
        ? LayeredLayout.Size.NONE
        : new LayeredLayout.Size(
            label.stream().mapToDouble(line -> Typeface.width(line, false)).max().orElseThrow() + 6,
            label.size() * Typeface.LINE_HEIGHT);
  }

  /** Over its own line. */
  List<Scene.Element> paintLabel(Rectangle2D place) {
    Ink ink = arrow.isMarked() ? penOf(arrow).ink() : Ink.MUTED;
    List<Scene.Element> elements =
        new ArrayList<>(
            List.of(
                new Scene.Outline(
                    new RoundRectangle2D.Double(
                        place.getX(),
                        place.getY(),
                        place.getWidth(),
                        place.getHeight(),
                        CORNER,
                        CORNER),
                    Ink.PAPER,
                    null)));
    for (int i = 0; i < label.size(); i++) {
      elements.add(
          new Scene.Text(
              label.get(i),
              place.getCenterX(),
              place.getY() + i * Typeface.LINE_HEIGHT + Typeface.ASCENT,
              ink,
              false,
              Scene.Alignment.MIDDLE));
    }
    return elements;
  }

  static List<Scene.Element> paintLine(Arrow arrow, LayeredLayout.Route route) {
    Scene.Pen pen = penOf(arrow);
    if (!arrow.hasHead) {
      return strokesOf(arrow, route.path(), pen);
    }
    List<Point2D> points = new ArrayList<>(route.points());
    Point2D tip = points.get(points.size() - 1);
    double length = HEAD + pen.width();
    Point2D before =
        points.stream()
            .filter(point -> !point.equals(tip))
            .reduce((earlier, later) -> later)
            .orElseThrow();
    var place = AffineTransform.getTranslateInstance(tip.getX(), tip.getY());
    place.rotate(tip.getX() - before.getX(), tip.getY() - before.getY());
    // The line ends under the head, or a thick one would blunt it.
    Point2D base = place.transform(new Point2D.Double(-HIDDEN_END, 0), null);
    points.replaceAll(point -> point.equals(tip) ? base : point);
    var head = new Path2D.Double();
    head.moveTo(0, 0);
    head.lineTo(-length, -0.4 * HEAD - pen.width() * 0.7);
    head.lineTo(-length, 0.4 * HEAD + pen.width() * 0.7);
    head.closePath();
    return ListUtils.union(
        strokesOf(arrow, new LayeredLayout.Route(points, route.label()).path(), pen),
        List.of(new Scene.Outline(place.createTransformedShape(head), pen.ink(), null)));
  }

  /** An added link is a double line, which shows in any colour and with any dashes. */
  private static List<Scene.Element> strokesOf(Arrow arrow, Path2D path, Scene.Pen pen) {
    if (arrow.addedBy.isEmpty() && !arrow.pathsOf.isEmpty()) {
      // An edge of paper parts a band from those that it crosses.
      return List.of(
          new Scene.Outline(path, null, new Scene.Pen(Ink.PAPER, pen.width() + 3)),
          new Scene.Outline(path, null, pen));
    }
    return arrow.addedBy.isEmpty()
        ? List.of(new Scene.Outline(path, null, pen))
        : List.of(
            new Scene.Outline(
                path, null, new Scene.Pen(pen.ink(), pen.width() + 2.6, pen.dashes())),
            new Scene.Outline(path, null, new Scene.Pen(Ink.PAPER, 1.6)));
  }

  private static Scene.Pen penOf(Arrow arrow) {
    Ink ink;
    if (arrow.stroke == Arrow.Stroke.FAULTY) {
      ink = Ink.ERROR;
    } else if (arrow.onPath) {
      ink = Ink.LINK;
    } else if (arrow.group != null) {
      ink = arrow.group.ink();
    } else {
      ink = arrow.stroke == Arrow.Stroke.AGAINST ? Ink.TEXT : Ink.LINE;
    }
    return new Scene.Pen(
        ink,
        (arrow.isMarked() ? 2.6 : 1.1) + 6 * arrow.weight,
        switch (arrow.stroke) {
          case ASIDE, SAME -> Scene.Pen.DOTTED;
          case FOLDED -> Scene.Pen.DASHED;
          case AGAINST -> List.of(9, 3, 2, 3);
          case PLAIN, FAULTY -> List.of();
        });
  }
}
