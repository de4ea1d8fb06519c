package dev.stemma.figure;

import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import com.google.errorprone.annotations.FormatMethod;
import dev.stemma.model.Ref;
import dev.stemma.support.Overlap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Draws the overlap of each pair as a triangle of cells. It is in greys, each cell has its figure,
 * and all styling is in attributes, so that it survives printing, editors and a content policy.
 */
public final class Heatmap {
  private static final int CELL_WIDTH = 46;
  private static final int CELL_HEIGHT = 28;
  private static final int LABEL_LENGTH = 36;
  private static final int MARGIN = 16;
  private static final int LEGEND_WIDTH = 440;
  private static final List<Double> LEGEND = List.of(0.0, 0.05, 0.15, 0.5, 1.0);

  /** Generous for a 12-pixel sans-serif, since the text cannot be measured here. */
  private static final double LETTER_WIDTH = 7.2;

  private static final double SLANT = Math.sqrt(0.5);

  private final StringBuilder svg = new StringBuilder();

  private Heatmap() {}

  /** {@code names} gives what to call each member. */
  public static String of(Overlap.Figures figures, Function<Ref, String> names) {
    return new Heatmap()
        .draw(
            figures,
            figures.byMember().stream()
                .map(
                    share ->
                        StringUtils.abbreviateMiddle(
                            StringUtils.normalizeSpace(names.apply(share.member())),
                            "…",
                            LABEL_LENGTH))
                .toList());
  }

  private String draw(Overlap.Figures figures, List<String> labels) {
    int side = Math.max(0, labels.size() - 1);
    int labelWidth =
        (int) (LETTER_WIDTH * labels.stream().mapToInt(Heatmap::widthInLetters).max().orElse(0));
    int left = MARGIN + labelWidth + 8;
    int bottom = MARGIN + side * CELL_HEIGHT;
    int legend = bottom + (int) (labelWidth * SLANT) + 40;
    int width = Math.max(left + side * CELL_WIDTH, MARGIN + LEGEND_WIDTH) + MARGIN;
    int height = legend + 84;
    add(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\""
            + " role=\"img\" aria-label=\"Corrected covered area of each pair\""
            + " font-family=\"Helvetica, Arial, sans-serif\" font-size=\"12\" fill=\"#000\"><rect"
            + " width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>",
        width, height, width, height);
    Iterator<Overlap.Pair> pairs = figures.pairs().iterator();
    for (int row = 0; row < side; row++) {
      int y = MARGIN + row * CELL_HEIGHT;
      add(
          "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>",
          left - 8, y + 18, escapeXml10(labels.get(row + 1)));
      add(
          "<text transform=\"translate(%d %d) rotate(-45)\" text-anchor=\"end\">%s</text>",
          left + row * CELL_WIDTH + CELL_WIDTH / 2 + 4, bottom + 14, escapeXml10(labels.get(row)));
      for (int column = 0; column <= row; column++) {
        Overlap.Pair pair = pairs.next();
        add(
            "<g><title>%s and %s share %d of %d</title>",
            escapeXml10(labels.get(column)),
            escapeXml10(labels.get(row + 1)),
            pair.shared(),
            pair.area().origins());
        cell(left + column * CELL_WIDTH, y, pair.area().correctedCoveredArea());
        add("</g>");
      }
    }
    for (int step = 0; step < LEGEND.size(); step++) {
      cell(MARGIN + step * CELL_WIDTH, legend, LEGEND.get(step));
    }
    Overlap.Area area = figures.area();
    note(MARGIN + LEGEND.size() * CELL_WIDTH + 10, legend + 18, "Corrected covered area (%)");
    note(
        MARGIN,
        legend + 50,
        "Overall: %s (c = %d, r = %d, N = %d, NA = %d)"
            .formatted(
                area.percentage(),
                area.members(),
                area.origins(),
                area.inclusions(),
                area.notApplicable()));
    note(
        MARGIN,
        legend + 68,
        (figures.truncated() ? "Drawn: the first " + labels.size() + " members. " : "")
            + (figures.asRecorded() != null ? "Same-origin decisions are applied." : ""));
    return svg.append("</svg>\n").toString();
  }

  private void cell(int x, int y, @Nullable Double area) {
    // By its root, since reviewers care most about the difference between 5% and 15%.
    int grey = area == null ? 255 : (int) Math.round(255 - 215 * Math.sqrt(area));
    add(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\" stroke=\"#bbb\"/>",
        x, y, CELL_WIDTH, CELL_HEIGHT, grey * 0x010101);
    add(
        "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\"%s>%s</text>",
        x + CELL_WIDTH / 2,
        y + 18,
        grey < 118 ? " fill=\"#fff\"" : "",
        area == null ? "–" : String.format(Locale.ROOT, "%.1f", 100 * area));
  }

  private void note(int x, int y, String text) {
    add("<text x=\"%d\" y=\"%d\">%s</text>", x, y, text);
  }

  /** Chinese, Japanese and Korean letters are about twice as wide. */
  private static int widthInLetters(String label) {
    return label.codePoints().map(letter -> letter >= 0x2e80 ? 2 : 1).sum();
  }

  @FormatMethod
  private void add(String template, Object... values) {
    svg.append(String.format(Locale.ROOT, template, values));
  }
}
