package dev.stemma.export;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import com.google.errorprone.annotations.FormatMethod;
import dev.stemma.model.Ref;
import dev.stemma.model.Words;
import dev.stemma.origins.Why;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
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

  /** Records kept at each end of a path. This also bounds the recursion below. */
  private static final int ENDS = 3;

  private final Function<Ref, Optional<String>> addresses;
  private final StringBuilder lines = new StringBuilder();
  private final StringBuilder boxes = new StringBuilder();
  private int rows;
  private int columns;

  /** {@code ref} is null for a box that stands for several records. */
  private record Box(
      String label, @Nullable Ref ref, Set<String> classes, Map<Object, Box> children) {
    Box(String label, @Nullable Ref ref, String... classes) {
      this(label, ref, new TreeSet<>(List.of(classes)), new LinkedHashMap<>());
    }

    Box child(Ref step, Function<Ref, String> captions) {
      return children.computeIfAbsent(
          step, key -> new Box(step.label() == null ? captions.apply(step) : step.label(), step));
    }
  }

  private PathDrawing(Function<Ref, Optional<String>> addresses) {
    this.addresses = addresses;
  }

  /**
   * {@code captions} gives what to call each record; {@code addresses} where it links to, if
   * anywhere.
   */
  public static String of(
      Why why, Function<Ref, String> captions, Function<Ref, Optional<String>> addresses) {
    Ref first = why.origin().get(0).ref();
    // Paths end at different records if the origin is a loop, or several that were called one.
    boolean oneEnd =
        why.paths().stream()
            .allMatch(trail -> trail.steps().get(trail.steps().size() - 1).equals(first));
    var root =
        oneEnd
            ? new Box(captions.apply(first), first, "origin")
            : new Box(why.origin().size() > 1 ? "one origin" : "a loop", null, "origin");
    for (Why.Trail trail : why.paths()) {
      grow(root, trail.steps(), trail.length(), oneEnd ? 1 : 0, captions).classes().add("member");
    }
    return new PathDrawing(addresses)
        .draw(
            root,
            "Paths from " + Words.count(why.paths().size(), "record") + " to " + root.label());
  }

  /** A closed path, laid out from its first record back to the same. */
  public static String ofLoop(List<Ref> path, Function<Ref, String> captions) {
    var root = new Box(captions.apply(path.get(0)), path.get(0), "origin");
    grow(root, path, path.size(), 1, captions).classes().add("origin");
    return new PathDrawing(ref -> Optional.empty())
        .draw(root, "A loop of " + Words.count(path.size() - 1L, "record"));
  }

  /**
   * Adds a path from its far end, less the first {@code skipped} records, and gives its last box.
   */
  private static Box grow(
      Box root, List<Ref> steps, int length, int skipped, Function<Ref, String> captions) {
    Box box = root;
    boolean abridged = length > 2 * ENDS;
    for (int i = steps.size() - 1 - skipped; i >= 0; i--) {
      if (!abridged || i < ENDS - 1 || i > steps.size() - ENDS) {
        box = box.child(steps.get(i), captions);
      } else if (i == ENDS - 1) {
        int hidden = length - 2 * (ENDS - 1);
        box =
            box.children()
                .computeIfAbsent(
                    List.of(hidden, steps.get(i)),
                    key -> new Box(Words.number(hidden) + " more", null, "gap"));
      }
    }
    return box;
  }

  private String draw(Box root, String description) {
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
        box.children().values().stream().mapToInt(child -> place(child, column + 1)).toArray();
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
            String.join(" ", box.classes()),
            escapeXml10(box.ref() == null ? box.label() : box.ref().kind() + " " + box.label()),
            x,
            y - BOX_HEIGHT / 2,
            BOX_WIDTH,
            BOX_HEIGHT,
            x + BOX_WIDTH / 2,
            y + 4,
            escapeXml10(StringUtils.abbreviateMiddle(box.label(), "…", LABEL_LENGTH)));
    boxes.append(
        Optional.ofNullable(box.ref())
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
