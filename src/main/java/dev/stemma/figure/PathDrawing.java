package dev.stemma.figure;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import com.google.errorprone.annotations.FormatMethod;
import dev.stemma.model.Ref;
import dev.stemma.support.GroupPaths;
import dev.stemma.util.TextUtils;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Draws the paths of a group as a stemma: a tree with the origin on the left and the members to its
 * right. It is plain SVG, styled by its classes, so that it needs no script and prints well.
 */
public final class PathDrawing {
  private static final int BOX_WIDTH = 184;
  private static final int BOX_HEIGHT = 28;
  private static final int COLUMN = 212;
  private static final int ROW = 38;
  private static final int LABEL_LENGTH = 23;

  /** A longer run of records with no fork and no member in it loses its middle. */
  private static final int LONGEST_RUN = 3;

  private final Function<Ref, String> captions;
  private final Function<Ref, Optional<String>> addresses;
  private final StringBuilder lines = new StringBuilder();
  private final StringBuilder boxes = new StringBuilder();
  private int rows;
  private int columns;

  /** It stands for one record, or else has a {@code text} of its own. */
  private static final class Box {
    final @Nullable Ref ref;
    final String text;
    final Set<String> classes;
    final Map<Object, Box> children = new LinkedHashMap<>();

    Box(@Nullable Ref ref, String text, String... classes) {
      this.ref = ref;
      this.text = text;
      this.classes = new TreeSet<>(List.of(classes));
    }

    /** Adds a path that ends here, and gives the box of its first record. */
    Box grow(List<Ref> path) {
      Box box = this;
      for (int i = path.size() - 1; i >= 0; i--) {
        Ref step = path.get(i);
        box = box.children.computeIfAbsent(step, key -> new Box(step, ""));
      }
      return box;
    }

    boolean isPlain() {
      return classes.isEmpty() && children.size() == 1;
    }

    Box onlyChild() {
      return children.values().iterator().next();
    }
  }

  private PathDrawing(Function<Ref, String> captions, Function<Ref, Optional<String>> addresses) {
    this.captions = captions;
    this.addresses = addresses;
  }

  /**
   * {@code captions} gives what to call each record; {@code addresses} where it links to, if
   * anywhere.
   */
  public static String of(
      GroupPaths why, Function<Ref, String> captions, Function<Ref, Optional<String>> addresses) {
    var root = new Box(null, "a loop", "origin");
    why.paths().forEach(trail -> root.grow(trail.whole()).classes.add("member"));
    // Paths may enter a loop at different records.
    Box origin = root.children.size() == 1 ? root.onlyChild() : root;
    origin.classes.add("origin");
    var drawing =
        new PathDrawing(
            ref -> why.sameAs().apply(ref).stream().map(captions).collect(joining(" = ")),
            addresses);
    return drawing.draw(
        origin,
        "Paths from "
            + TextUtils.count(why.paths().size(), "record")
            + " to "
            + drawing.label(origin));
  }

  /** A closed path, laid out from its first record back to the same. */
  public static String ofLoop(List<Ref> path, Function<Ref, String> captions) {
    var root = new Box(path.get(0), "", "origin");
    root.grow(path.subList(0, path.size() - 1)).classes.add("origin");
    return new PathDrawing(captions, ref -> Optional.empty())
        .draw(root, "A loop of " + TextUtils.count(path.size() - 1L, "record"));
  }

  /** Shortens each long run that begins below a box. Forks stay, so the tree keeps its shape. */
  private static void abridge(Box box) {
    for (Box first : box.children.values()) {
      List<Box> run = Stream.iterate(first, Box::isPlain, Box::onlyChild).toList();
      Box last = run.isEmpty() ? null : run.get(run.size() - 1);
      if (last != null && run.size() > LONGEST_RUN) {
        var gap = new Box(null, TextUtils.number(run.size() - 2L) + " more", "gap");
        gap.children.put(last, last);
        first.children.clear();
        first.children.put(gap, gap);
      }
      // This goes no deeper than there are paths, since each level is a fork or a member.
      abridge(last == null ? first : last.onlyChild());
    }
  }

  private String label(Box box) {
    if (box.ref == null) {
      return box.text;
    }
    return captions.apply(box.ref);
  }

  private String draw(Box root, String description) {
    abridge(root);
    place(root, 0);
    int width = columns * COLUMN + BOX_WIDTH + 2;
    int height = (rows - 1) * ROW + BOX_HEIGHT + 2;
    return svg(
        "<svg class=\"paths\" width=\"%d\" height=\"%d\" viewBox=\"-1 -1 %d %d\" role=\"group\""
            + " aria-label=\"%s\">%s%s</svg>",
        width, height, width, height, escapeXml10(description), lines, boxes);
  }

  /** Gives the y of the box's middle. */
  private int place(Box box, int column) {
    columns = Math.max(columns, column);
    int x = column * COLUMN;
    int[] below =
        box.children.values().stream().mapToInt(child -> place(child, column + 1)).toArray();
    int y =
        below.length == 0
            ? rows++ * ROW + BOX_HEIGHT / 2
            : (below[0] + below[below.length - 1]) / 2;
    for (int childY : below) {
      int middle = x + (BOX_WIDTH + COLUMN) / 2;
      lines.append(
          svg(
              "<path d=\"M%d %dC%d %d %d %d %d %d\"/>",
              x + BOX_WIDTH, y, middle, y, middle, childY, x + COLUMN, childY));
    }
    String shape =
        svg(
            "<g class=\"%s\"><title>%s</title><rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\""
                + " rx=\"5\"/><text x=\"%d\" y=\"%d\">%s</text></g>",
            String.join(" ", box.classes),
            escapeXml10(box.ref == null ? label(box) : box.ref.kind() + " " + label(box)),
            x,
            y - BOX_HEIGHT / 2,
            BOX_WIDTH,
            BOX_HEIGHT,
            x + BOX_WIDTH / 2,
            y + 4,
            escapeXml10(StringUtils.abbreviateMiddle(label(box), "…", LABEL_LENGTH)));
    boxes.append(
        Optional.ofNullable(box.ref)
            .flatMap(addresses)
            .map(address -> svg("<a href=\"%s\">%s</a>", escapeXml10(address), shape))
            .orElse(shape));
    return y;
  }

  @FormatMethod
  private static String svg(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
