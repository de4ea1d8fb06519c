package dev.stemma.figure;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shapes and text in their places, in pixels from the top left. Later ones lie over earlier ones.
 */
public final class Scene {
  private final double width;
  private final double height;
  private final double scale;
  private final String description;
  private final List<Element> elements;

  sealed interface Element {}

  record Outline(Shape shape, @Nullable Ink fill, @Nullable Pen pen) implements Element {}

  /** One line, whose baseline passes through the point. */
  record Text(String text, double x, double y, Ink ink, boolean bold, Alignment alignment)
      implements Element {
    static Text plain(String text, double x, double y, Ink ink) {
      return new Text(text, x, y, ink, false, Alignment.START);
    }
  }

  /**
   * Elements that move as one.
   *
   * @param attributes for a page's styles and scripts. With {@code href}, it is a link
   * @param tooltip empty for none
   */
  record Part(
      AffineTransform place, Map<String, String> attributes, String tooltip, List<Element> elements)
      implements Element {
    static Part at(double x, double y, List<Element> elements) {
      return new Part(AffineTransform.getTranslateInstance(x, y), Map.of(), "", elements);
    }
  }

  /** {@code dashes} are the lengths of strokes and gaps by turns, or empty for a solid line. */
  record Pen(Ink ink, double width, List<Integer> dashes) {
    static final List<Integer> DASHED = List.of(6, 4);
    static final List<Integer> DOTTED = List.of(2, 3);

    Pen(Ink ink, double width) {
      this(ink, width, List.of());
    }
  }

  enum Alignment {
    START,
    MIDDLE,
    END;

    /** How far a line's start lies before its point. */
    double shiftOf(double lineWidth) {
      return switch (this) {
        case START -> 0;
        case MIDDLE -> lineWidth / 2;
        case END -> lineWidth;
      };
    }
  }

  Scene(double width, double height, String description, List<Element> elements) {
    this(width, height, 1, description, elements);
  }

  private Scene(
      double width, double height, double scale, String description, List<Element> elements) {
    this.scale = scale;
    this.width = Math.ceil(width);
    this.height = Math.ceil(height);
    this.description = description;
    this.elements = elements;
  }

  double width() {
    return width;
  }

  double height() {
    return height;
  }

  /** How large a pixel of it is shown. */
  double scale() {
    return scale;
  }

  Scene scaled(double other) {
    return new Scene(width, height, other, description, elements);
  }

  String description() {
    return description;
  }

  List<Element> elements() {
    return elements;
  }

  Part at(double x, double y) {
    return Part.at(x, y, elements);
  }

  /** As an element for a page, or a file of its own. */
  public String svg() {
    return Svg.of(this);
  }
}
