package dev.stemma.figure;

import dev.stemma.reviews.Band;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The colours of the four bands of overlap. Each is darker than the last, also in greyscale. */
final class BandColours {
  private BandColours() {}

  /** Blank for an area that is not defined. */
  static Scene.Outline swatch(@Nullable Double area, double width, double height) {
    return box(area == null ? 0xffffff : rgbOf(Band.of(area)), width, height);
  }

  static Ink inkOn(@Nullable Double area) {
    return Ink.fixed(area != null && Band.of(area) == Band.VERY_HIGH ? 0xffffff : 0);
  }

  static List<Legend.Key> legend() {
    return Stream.of(Band.values())
        .map(band -> key(box(rgbOf(band), Legend.SAMPLE_WIDTH, 18), band.withRange()))
        .toList();
  }

  static Legend.Key key(Scene.Element sample, String meaning) {
    return new Legend.Key(new Scene(Legend.SAMPLE_WIDTH, 18, "", List.of(sample)), meaning);
  }

  static Scene.Outline box(int rgb, double width, double height) {
    return new Scene.Outline(
        new Rectangle2D.Double(0.5, 0.5, width - 1, height - 1),
        Ink.fixed(rgb),
        new Scene.Pen(Ink.LINE, 0.5));
  }

  private static int rgbOf(Band band) {
    return switch (band) {
      case SLIGHT -> 0xfff7ec;
      case MODERATE -> 0xfdd49e;
      case HIGH -> 0xf08c4a;
      case VERY_HIGH -> 0x8c2d04;
    };
  }
}
