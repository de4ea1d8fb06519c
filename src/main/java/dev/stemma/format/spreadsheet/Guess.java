package dev.stemma.format.spreadsheet;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.format.spreadsheet.table.Delimited;
import dev.stemma.format.spreadsheet.table.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How a table seems meant to be read, by its first rows.
 *
 * @param doubt why it is not sure, for the user who has to check it
 */
record Guess(Confidence confidence, Grid grid, TableMapping mapping, String doubt) {
  enum Confidence {
    NONE,
    LIKELY,
    SURE
  }

  static Guess sure(Grid grid, TableMapping mapping) {
    return new Guess(Confidence.SURE, grid, mapping, "");
  }

  static Guess likely(Grid grid, TableMapping mapping, String doubt) {
    return new Guess(Confidence.LIKELY, grid, mapping, doubt);
  }

  static Guess of(Table table) {
    List<Grid> grids = Grid.candidates(table);
    return Stream.of(Layout.REFERENCES, Layout.RETRACTIONS)
        .filter(layout -> layout.suits(table))
        .findFirst()
        .map(layout -> sure(grids.get(0), as(layout, grids)))
        .or(() -> LinkListGuess.byHeaders(grids))
        .or(() -> ItemSheetGuess.described(grids))
        .or(() -> MatrixGuess.byMarks(grids))
        .or(() -> ItemSheetGuess.byId(grids))
        .orElseGet(() -> LinkListGuess.byPosition(Grid.belowTitle(grids), true));
  }

  /** For a user who has said what the table is, and so has narrowed down the grids. */
  static TableMapping as(Layout layout, List<Grid> grids) {
    Grid first = Grid.belowTitle(grids);
    return switch (layout) {
      case LINKS ->
          LinkListGuess.byHeaders(grids)
              .orElseGet(() -> LinkListGuess.byPosition(first, grids.size() > 1))
              .mapping();
      case ITEMS ->
          ItemSheetGuess.byId(grids)
              .map(Guess::mapping)
              .orElseGet(() -> ItemSheetGuess.withId(first, 0));
      case MATRIX -> MatrixGuess.mappingOf(MatrixGuess.belowNames(grids));
      case REFERENCES, RETRACTIONS, SKIPPED -> new TableMapping().set("as", layout);
    };
  }

  /**
   * Beside lists of references, a table with a column of DOIs or PMIDs says more of their papers.
   */
  Guess besideReferences() {
    Grid first = Grid.belowTitle(Grid.candidates(grid.table()));
    int id = first.headed("doi", "pmid");
    return isSure() || id < 0 || first.isJson()
        ? this
        : sure(first, ItemSheetGuess.withId(first, id));
  }

  boolean isSure() {
    return confidence == Confidence.SURE;
  }

  boolean givesLinks() {
    return mapping.givesLinks();
  }

  /** Whether it has rows and columns, and is no mere note. */
  boolean isTabular() {
    Map<Integer, Long> widths =
        grid.table().sample().stream().collect(groupingBy(row -> row.cells().size(), counting()));
    return grid.columns().count() > 1
        && !grid.sample().isEmpty()
        && (!(grid.table() instanceof Delimited)
            || widths.entrySet().stream()
                .anyMatch(
                    width ->
                        width.getKey() > 1
                            && 3 * width.getValue() >= 2L * grid.table().sample().size()));
  }
}
