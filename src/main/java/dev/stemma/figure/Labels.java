package dev.stemma.figure;

import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The names along the side of a chart, one for each row or column. */
final class Labels {
  private static final double ROOM = 210;
  private static final double GAP = 8;

  private Labels() {}

  static String fitted(String name) {
    return String.join("", Typeface.wrap(name, false, ROOM, 1));
  }

  /** Right-aligned, each in the middle of its {@code pitch}. */
  static Scene level(List<String> names, double pitch, String description) {
    return aligned(names, pitch, description, Scene.Alignment.END);
  }

  private static Scene aligned(
      List<String> names, double pitch, String description, Scene.Alignment alignment) {
    double width =
        names.stream().mapToDouble(name -> Typeface.width(name, false)).max().orElse(0) + GAP;
    double x = alignment == Scene.Alignment.END ? width : GAP;
    return new Scene(
        width + GAP,
        names.size() * pitch,
        description,
        IntStream.range(0, names.size())
            .<Scene.Element>mapToObj(
                at ->
                    new Scene.Text(
                        names.get(at),
                        x,
                        (at + 0.5) * pitch - Typeface.LINE_HEIGHT / 2 + Typeface.ASCENT,
                        Ink.TEXT,
                        false,
                        alignment))
            .toList());
  }

  static Scene below(List<String> names, double pitch, String description) {
    return upright(level(names, pitch, description));
  }

  static Scene above(List<String> names, double pitch) {
    return upright(aligned(names, pitch, "", Scene.Alignment.START));
  }

  /** They read upward. */
  private static Scene upright(Scene level) {
    return new Scene(
        /* width= */ level.height(),
        /* height= */ level.width(),
        level.description(),
        List.of(
            new Scene.Part(
                new AffineTransform(0, -1, 1, 0, 0, level.width()),
                Map.of(),
                "",
                level.elements())));
  }
}
