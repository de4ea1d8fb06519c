package dev.stemma.model;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;

/** How the explorer draws a kind of record. Shapes tell kinds apart where colours cannot. */
public record NodeStyle(Shape shape, Hue hue) {
  /** Named as Cytoscape names them. */
  public enum Shape {
    ROUND_RECTANGLE,
    RECTANGLE,
    ELLIPSE,
    HEXAGON,
    DIAMOND,
    PENTAGON,
    TRIANGLE,
    VEE,
    TAG,
    RHOMBOID;

    @JsonValue
    @Override
    public String toString() {
      return TextUtils.option(this);
    }
  }

  /** The style sheet gives each its exact colour. */
  public enum Hue {
    BLUE,
    PURPLE,
    GREEN,
    ORANGE,
    YELLOW,
    GREY;

    @JsonValue
    @Override
    public String toString() {
      return TextUtils.of(this);
    }
  }
}
