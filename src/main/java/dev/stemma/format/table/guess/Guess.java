package dev.stemma.format.table.guess;

import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.read.MatrixColumns;
import dev.stemma.format.table.read.RetractionWatch;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Sheet;
import dev.stemma.format.table.source.Table;
import java.util.List;
import java.util.Optional;

/**
 * How a table seems meant to be read, by its first rows.
 *
 * @param doubt why it is not documented, for the user who has to check it
 */
record Guess(Confidence confidence, Grid grid, TableMapping mapping, String doubt) {
  enum Confidence {
    /** Nothing in it looks like names that rest on names. Its mapping reads nothing. */
    NONE,
    LIKELY,
    DOCUMENTED
  }

  static Guess documented(Grid grid, TableMapping mapping) {
    return new Guess(Confidence.DOCUMENTED, grid, mapping, "");
  }

  static Guess likely(Grid grid, TableMapping mapping, String doubt) {
    return new Guess(Confidence.LIKELY, grid, mapping, doubt);
  }

  static Guess none(Grid grid, String why) {
    return new Guess(Confidence.NONE, grid, TableMapping.of(Layout.UNLISTED), why);
  }

  static Guess of(Table table) {
    List<Grid> grids = Grid.candidates(table);
    Grid first = Grid.belowTitle(grids);
    return Optional.of(grids.get(0))
        .filter(RetractionWatch::isOne)
        .map(grid -> documented(grid, TableMapping.of(Layout.RETRACTIONS)))
        .or(() -> LinkListGuess.byHeaders(grids))
        .or(() -> ItemSheetGuess.described(grids))
        .or(() -> MatrixGuess.byMarks(grids))
        .or(() -> ItemSheetGuess.byId(grids))
        .or(() -> ItemSheetGuess.byValues(first))
        .or(() -> LinkListGuess.byValues(first))
        .orElseGet(
            () ->
                none(
                    first,
                    "nothing in the columns %s looks like names that rest on other names. If something does, say how to read it, in the preview or in a mapping."
                        .formatted(first.titles())));
  }

  /** For a user who has said what the table is, and so has narrowed down the grids. */
  static TableMapping as(Layout layout, List<Grid> grids) {
    Grid first = Grid.belowTitle(grids);
    return switch (layout) {
      case LINKS ->
          LinkListGuess.byHeaders(grids)
              .map(Guess::mapping)
              .orElseGet(() -> LinkListGuess.anyway(first));
      case ITEMS ->
          ItemSheetGuess.byId(grids)
              .or(() -> ItemSheetGuess.byValues(first))
              .map(Guess::mapping)
              .orElseGet(() -> ItemSheetGuess.withId(first, 0));
      case MATRIX -> MatrixGuess.mappingOf(MatrixColumns.belowNames(grids));
      default -> TableMapping.of(layout);
    };
  }

  /**
   * Beside lists of references, a table with a column of DOIs or PMIDs says more of their papers.
   */
  Guess besideReferences() {
    Grid first = Grid.belowTitle(Grid.candidates(grid.table()));
    int id = first.headed("doi", "pmid");
    return isDocumented() || id < 0 || first.isJson()
        ? this
        : documented(first, ItemSheetGuess.withId(first, id));
  }

  boolean isDocumented() {
    return confidence == Confidence.DOCUMENTED;
  }

  boolean isHidden() {
    return grid.table() instanceof Sheet sheet && sheet.isHidden();
  }

  /** Whether it has rows and columns, and is no mere note. */
  boolean isTabular() {
    return grid.columns().count() > 1
        && !grid.sample().isEmpty()
        && (!(grid.table() instanceof Delimited text) || 3 * Sources.evenness(text) >= 2);
  }
}
