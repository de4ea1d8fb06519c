package dev.stemma.figure;

import dev.stemma.model.Ref;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.Terms;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The overlap of each pair, as a triangle of cells. Each has its figure, and the colour of its
 * band. Its parts can be had one by one, so that a page can keep the names in view.
 */
public final class Heatmap {
  private static final double CELL_WIDTH = 46;
  private static final double CELL_HEIGHT = 32;
  private static final double GAP = 8;

  private final Overlap.Figures figures;
  private final List<String> names;
  private final Terms terms;
  private final int side;

  /** {@code names} gives what to call each member. */
  public Heatmap(Overlap.Figures figures, Function<Ref, String> names, Terms terms) {
    this.terms = terms;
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
                    BandColours.swatch(area, CELL_WIDTH, CELL_HEIGHT),
                    new Scene.Text(
                        area == null ? "–" : String.format(Locale.ROOT, "%.1f", 100 * area),
                        CELL_WIDTH / 2,
                        CELL_HEIGHT / 2 + 4,
                        BandColours.inkOn(area),
                        false,
                        Scene.Alignment.MIDDLE))));
      }
    }
    return new Scene(
        side * CELL_WIDTH, side * CELL_HEIGHT, "Corrected covered area of each pair", cells);
  }

  public Scene rowNames() {
    return Labels.level(counted(1), CELL_HEIGHT, "Rows");
  }

  public Scene columnNames() {
    return Labels.below(counted(0), CELL_WIDTH, "Columns");
  }

  /** The count comes after the name has been cut to fit. */
  private List<String> counted(int first) {
    return IntStream.range(first, first + side)
        .mapToObj(
            member ->
                "%s (%d)"
                    .formatted(
                        Labels.fitted(names.get(member)), figures.byMember().get(member).origins()))
        .toList();
  }

  public List<Legend.Key> legend() {
    return BandColours.legend();
  }

  /** For a file: all parts, and a caption that ends with {@code source}. */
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
            "Corrected covered area of each pair, in per cent. In brackets: the %s of each %s."
                .formatted(terms.origins(), terms.member()),
            "Overall: %s (c = %d, r = %d, N = %d, NA = %d)."
                .formatted(
                    area.percentage(),
                    area.members(),
                    area.origins(),
                    area.inclusions(),
                    area.notApplicable()),
            figures.truncated() ? "Drawn: the first " + terms.members(names.size()) + "." : "",
            figures.asRecorded() != null ? "It takes in what was merged or edited by hand." : "",
            source));
  }
}
