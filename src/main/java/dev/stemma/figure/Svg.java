package dev.stemma.figure;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import dev.stemma.util.Enums;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes a scene as SVG. All styling is in attributes, which editors keep and a content policy
 * allows.
 */
final class Svg {
  /** In the order of {@link PathIterator}'s constants: move, line, quadratic, cubic, close. */
  private static final String COMMANDS = "MLQCZ";

  private static final int[] COORDINATES = {2, 2, 4, 6, 0};

  private final StringBuilder out = new StringBuilder();

  private Svg() {}

  static String of(Scene scene) {
    var svg = new Svg();
    svg.open("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("class", "drawing")
        .with("width", scene.width() * scene.scale())
        .with("height", scene.height() * scene.scale())
        .with("viewBox", "0 0 " + number(scene.width()) + " " + number(scene.height()))
        .with("font-family", Typeface.FAMILIES)
        .with("font-size", Typeface.SIZE);
    if (scene.description().isEmpty()) {
      svg.with("aria-hidden", "true");
    } else {
      svg.with("role", "group").with("aria-label", scene.description());
    }
    svg.out.append('>');
    scene.elements().forEach(svg::write);
    return svg.out.append("</svg>\n").toString();
  }

  private void write(Scene.Element element) {
    if (element instanceof Scene.Outline outline) {
      write(outline);
    } else if (element instanceof Scene.Text text) {
      write(text);
    } else if (element instanceof Scene.Part part) {
      write(part);
    }
  }

  private void write(Scene.Outline outline) {
    open("path").with("d", pathOf(outline.shape()));
    String classes = paint("fill", outline.fill());
    Scene.Pen pen = outline.pen();
    if (pen != null) {
      classes += " " + paint("stroke", pen.ink());
      with("stroke-width", pen.width())
          .with("stroke-dasharray", StringUtils.join(pen.dashes(), ' '));
    }
    with("class", classes.strip()).out.append("/>");
  }

  private void write(Scene.Text text) {
    open("text").with("x", text.x()).with("y", text.y());
    with("class", paint("fill", text.ink()))
        .with("font-weight", text.bold() ? "bold" : "")
        .with(
            "text-anchor",
            text.alignment() == Scene.Alignment.START ? "" : Enums.word(text.alignment()));
    out.append('>').append(escapeXml10(text.text())).append("</text>");
  }

  private void write(Scene.Part part) {
    String tag = part.attributes().containsKey("href") ? "a" : "g";
    double[] matrix = new double[6];
    part.place().getMatrix(matrix);
    open(tag)
        .with(
            "transform",
            part.place().isIdentity()
                ? ""
                : DoubleStream.of(matrix)
                    .mapToObj(Svg::number)
                    .collect(joining(" ", "matrix(", ")")));
    new TreeMap<>(part.attributes()).forEach(this::with);
    out.append('>');
    if (!part.tooltip().isEmpty()) {
      out.append("<title>").append(escapeXml10(part.tooltip())).append("</title>");
    }
    part.elements().forEach(this::write);
    out.append("</").append(tag).append('>');
  }

  /** Gives the class by which a theme can replace the colour. */
  private String paint(String property, @Nullable Ink ink) {
    with(property, ink == null ? "none" : "#" + HexFormat.of().toHexDigits(ink.rgb(), 6));
    return ink == null || ink.name().isEmpty() ? "" : property + "-" + ink.name();
  }

  private static String pathOf(Shape shape) {
    var path = new StringBuilder();
    double[] points = new double[6];
    for (PathIterator steps = shape.getPathIterator(null); !steps.isDone(); steps.next()) {
      int type = steps.currentSegment(points);
      path.append(COMMANDS.charAt(type));
      for (int i = 0; i < COORDINATES[type]; i++) {
        path.append(i == 0 ? "" : " ").append(number(points[i]));
      }
    }
    return path.toString();
  }

  private Svg open(String tag) {
    out.append('<').append(tag);
    return this;
  }

  private Svg with(String name, double value) {
    return with(name, number(value));
  }

  /** An empty value is left out. */
  private Svg with(String name, String value) {
    if (!value.isEmpty()) {
      out.append(' ').append(name).append("=\"").append(escapeXml10(value)).append('"');
    }
    return this;
  }

  private static String number(double value) {
    return BigDecimal.valueOf(Math.round(value * 10), 1).stripTrailingZeros().toPlainString();
  }
}
