package dev.stemma.model;

/** The sign for a kind of record on its cards. Shapes tell kinds apart where colours cannot. */
public record NodeStyle(Shape shape, Hue hue) {
  /** Its outline. */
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
    RHOMBOID
  }

  /** Its colour, whose exact shade goes with the theme. */
  public enum Hue {
    BLUE,
    PURPLE,
    GREEN,
    ORANGE,
    YELLOW,
    GREY
  }
}
