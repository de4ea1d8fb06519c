package dev.stemma.figure;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Puts a legend and a caption under a scene, on white, so that the figure can stand alone. */
final class Caption {
  private static final double MARGIN = 12;
  private static final double GAP = 6;

  /** About a journal's single column. Text is set no narrower, nor much wider than two. */
  private static final double COLUMN = 320;

  private Caption() {}

  static Scene below(Scene scene, List<Legend.Key> legend, List<String> paragraphs) {
    return below(scene, legend, paragraphs, PrintSize.COLUMN);
  }

  /**
   * A narrow scene's text is as wide as the {@code size} allows without shrinking it, within
   * reason.
   */
  static Scene below(
      Scene scene, List<Legend.Key> legend, List<String> paragraphs, PrintSize size) {
    double width = Math.max(scene.width(), size == PrintSize.COLUMN ? COLUMN : 1.5 * COLUMN);
    double room = Math.min(width, 2.5 * COLUMN) - 2 * MARGIN;
    List<Scene.Element> elements =
        new ArrayList<>(List.of(scene.at((width - scene.width()) / 2, 0)));
    double x = 0;
    double top = scene.height() + GAP;
    double bottom = top;
    for (Legend.Key key : legend) {
      double indent = Legend.SAMPLE_WIDTH + GAP;
      double needed = indent + Typeface.width(key.meaning(), false);
      if (x > 0 && x + needed > room) {
        x = 0;
        top = bottom + GAP;
      }
      elements.add(key.sample().at(MARGIN + x, top - 2));
      bottom =
          Math.max(bottom, write(key.meaning(), MARGIN + x + indent, top, room - indent, elements));
      x += needed + 3 * GAP;
    }
    bottom += legend.isEmpty() ? 0 : GAP;
    for (String paragraph : paragraphs) {
      bottom =
          paragraph.isEmpty() ? bottom : write(paragraph, MARGIN, bottom + GAP, room, elements);
    }
    elements.add(
        0,
        new Scene.Outline(new Rectangle2D.Double(0, 0, width, bottom + MARGIN), Ink.PAPER, null));
    return new Scene(width, bottom + MARGIN, scene.description(), elements);
  }

  /** Gives where it ends. */
  private static double write(
      String text, double x, double top, double room, List<Scene.Element> elements) {
    double y = top;
    for (String line : Typeface.wrap(text, false, room, Integer.MAX_VALUE)) {
      elements.add(Scene.Text.plain(line, x, y + Typeface.ASCENT, Ink.TEXT));
      y += Typeface.LINE_HEIGHT;
    }
    return y;
  }
}
