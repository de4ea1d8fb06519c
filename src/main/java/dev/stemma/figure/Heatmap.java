package dev.stemma.figure;

import dev.stemma.model.Ref;
import dev.stemma.reviews.Overlap;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The overlap of each pair, as a triangle of cells. Each has its figure, and is darker the more
 * they overlap, also in greyscale. Its parts can be had one by one, so that a page can keep the
 * names in view.
 */
public final class Heatmap {
  private static final double CELL_WIDTH = 46;
  private static final double CELL_HEIGHT = 32;
  private static final double NAME_ROOM = 170;
  private static final int NAME_LINES = 2;
  private static final double GAP = 8;
  private static final int LIGHTEST = 0xfffaf5;
  private static final int DARKEST = 0x5e2209;
  private static final List<Double> STEPS = List.of(0.0, 0.05, 0.15, 0.5, 1.0);

  private final Overlap.Figures figures;
  private final List<String> names;
  private final int side;

  /** {@code names} gives what to call each member. */
  public Heatmap(Overlap.Figures figures, Function<Ref, String> names) {
    this.figures = figures;
    this.names = figures.byMember().stream().map(share -> names.apply(share.member())).toList();
    side = Math.max(0, this.names.size() - 1);
  }

  public Scene cells() {
    List<Scene.Element> cells = new ArrayList<>();
    Iterator<Overlap.MemberPair> pairs = figures.pairs().iterator();
    for (int row = 0; row < side; row++) {
      for (int column = 0; column <= row; column++) {
        Overlap.MemberPair pair = pairs.next();
        Double area = pair.area().correctedCoveredArea();
        double darkness = darknessOf(area);
        cells.add(
            new Scene.Part(
                AffineTransform.getTranslateInstance(column * CELL_WIDTH, row * CELL_HEIGHT),
                Map.of(),
                "%s and %s share %d of %d"
                    .formatted(
                        names.get(column),
                        names.get(row + 1),
                        pair.shared(),
                        pair.area().origins()),
                List.of(
                    swatch(darkness, CELL_WIDTH, CELL_HEIGHT),
                    new Scene.Text(
                        area == null ? "–" : String.format(Locale.ROOT, "%.1f", 100 * area),
                        CELL_WIDTH / 2,
                        CELL_HEIGHT / 2 + 4,
                        Ink.fixed(darkness > 0.62 ? 0xffffff : 0),
                        false,
                        Scene.Alignment.MIDDLE))));
      }
    }
    return new Scene(
        side * CELL_WIDTH, side * CELL_HEIGHT, "Corrected covered area of each pair", cells);
  }

  public Scene rowNames() {
    return names(names.stream().skip(1).toList(), CELL_HEIGHT, "Rows");
  }

  /** They read upward. */
  public Scene columnNames() {
    Scene level = names(names.subList(0, side), CELL_WIDTH, "Columns");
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

  private static Scene names(List<String> names, double pitch, String description) {
    List<List<String>> wrapped =
        names.stream().map(name -> Typeface.wrap(name, false, NAME_ROOM, NAME_LINES)).toList();
    double width =
        wrapped.stream()
                .flatMap(List::stream)
                .mapToDouble(line -> Typeface.width(line, false))
                .max()
                .orElse(0)
            + GAP;
    List<Scene.Element> texts = new ArrayList<>();
    for (int i = 0; i < wrapped.size(); i++) {
      double top = (i + 0.5) * pitch - wrapped.get(i).size() * Typeface.LINE_HEIGHT / 2;
      for (String line : wrapped.get(i)) {
        texts.add(
            new Scene.Text(
                line, width, top + Typeface.ASCENT, Ink.TEXT, false, Scene.Alignment.END));
        top += Typeface.LINE_HEIGHT;
      }
    }
    return new Scene(width + GAP, names.size() * pitch, description, texts);
  }

  public List<Legend.Key> legend() {
    return STEPS.stream()
        .map(
            area ->
                new Legend.Key(
                    new Scene(
                        Legend.SAMPLE_WIDTH,
                        18,
                        "",
                        List.of(swatch(darknessOf(area), Legend.SAMPLE_WIDTH, 18))),
                    Math.round(100 * area) + "%"))
        .toList();
  }

  /** For a file: all parts, and a caption that ends by saying where it is from. */
  public Scene captioned(String source) {
    Scene rows = rowNames();
    Scene cells = cells();
    Scene columns = columnNames();
    Overlap.Area area = figures.area();
    return Caption.below(
        new Scene(
            rows.width() + cells.width() + 2 * GAP,
            cells.height() + columns.height() + GAP,
            cells.description(),
            List.of(
                rows.at(GAP, GAP),
                cells.at(GAP + rows.width(), GAP),
                columns.at(GAP + rows.width(), GAP + cells.height()))),
        legend(),
        List.of(
            "Corrected covered area of each pair, in per cent. Overall: %s (c = %d, r = %d, N = %d, NA = %d)."
                .formatted(
                    area.percentage(),
                    area.members(),
                    area.origins(),
                    area.inclusions(),
                    area.notApplicable()),
            figures.truncated() ? "Drawn: the first " + names.size() + " members." : "",
            figures.asRecorded() != null ? "Same-origin decisions are applied." : "",
            source));
  }

  /** By its root, since reviewers care most about the difference between 5% and 15%. */
  private static double darknessOf(@Nullable Double area) {
    return area == null ? 0 : Math.sqrt(area);
  }

  private static Scene.Outline swatch(double darkness, double width, double height) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (LIGHTEST >> shift) & 0xff;
      int to = (DARKEST >> shift) & 0xff;
      rgb |= (int) Math.round(from + (to - from) * darkness) << shift;
    }
    return new Scene.Outline(
        new Rectangle2D.Double(0.5, 0.5, width - 1, height - 1),
        Ink.fixed(rgb),
        new Scene.Pen(Ink.LINE, 0.5));
  }
}
