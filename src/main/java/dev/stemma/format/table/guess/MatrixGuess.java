package dev.stemma.format.table.guess;

import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.Column;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.ColumnUse;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.read.Headers;
import dev.stemma.format.table.read.MatrixColumns;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.JsonTable;
import dev.stemma.papers.Identifiers;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Finds the header of a matrix, and its column of names. */
final class MatrixGuess {
  private MatrixGuess() {}

  static Optional<Guess> byMarks(List<Grid> grids) {
    Grid grid = MatrixColumns.belowNames(grids);
    int id = namesIn(grid);
    List<Integer> filled =
        grid.ownColumns()
            .filter(column -> column != id && !cells(grid, column).isEmpty())
            .boxed()
            .toList();
    List<Integer> marked =
        filled.stream()
            .filter(
                column ->
                    areMarks(cells(grid, column), Mark::likely)
                        && !grid.header().cell(column).isEmpty())
            .toList();
    List<String> cells =
        filled.stream()
            .filter(column -> column > id)
            .flatMap(column -> cells(grid, column).stream())
            .toList();
    Set<Integer> headed = MatrixColumns.names(grid).boxed().collect(toSet());
    // Full columns of authors and years may outweigh sparse ones of ticks.
    boolean holdsMarks =
        areMarks(cells, Mark::likely)
            || marked.size()
                >= Math.max(
                    2,
                    filled.stream()
                            .filter(column -> !Headers.describes(grid, column, Layout.MATRIX))
                            .count()
                        / 2);
    List<String> marks = marked.stream().flatMap(column -> cells(grid, column).stream()).toList();
    if (!holdsMarks
        || marked.stream().noneMatch(headed::contains)
        || marks.stream().noneMatch(cell -> Mark.likely(cell).equals(Optional.of(Mark.INCLUDED)))
        || (grid.headed("id") >= 0
            && id == grid.headed("id")
            && (marked.size() < 2 || !areMarks(cells, Mark::of)))) {
      return Optional.empty();
    }
    TableMapping mapping = mappingOf(grid);
    if (id < 0) {
      return Optional.of(
          Guess.likely(
              grid,
              mapping,
              "this matrix has no column of study names: %s holds marks too. Each study would be called by its row."
                  .formatted(grid.quoted(marked.get(0)))));
    }
    if (grid.word(id).equals("id")
        && marks.stream().noneMatch(StringUtils::isNumeric)
        && marked.stream().allMatch(column -> Identifiers.year(grid.title(column)).isEmpty())) {
      return Optional.of(
          Guess.likely(
              grid,
              mapping,
              "this may be a matrix, or a list of items with columns of yes and no."));
    }
    return Optional.of(
        areMarks(marks, Mark::of)
            ? Guess.documented(grid, mapping)
            : Guess.likely(
                grid,
                mapping,
                "this seems to be a matrix, though most of its cells are no marks that Stemma"
                    + " knows."));
  }

  private static List<String> cells(Grid grid, int column) {
    return grid.sample().stream()
        .map(row -> row.value(column))
        .filter(cell -> !cell.isEmpty())
        .toList();
  }

  private static boolean areMarks(List<String> cells, Function<String, Optional<Mark>> reading) {
    return 2 * cells.stream().map(reading).filter(Optional::isPresent).count() > cells.size();
  }

  static TableMapping mappingOf(Grid grid) {
    int id = namesIn(grid);
    TableMapping mapping =
        ItemSheetGuess.described(
            TableMapping.of(Layout.MATRIX, grid)
                .with(new ColumnUse(id < 0 ? Column.NONE : Column.of(grid, id), ColumnRole.ID)),
            grid,
            column -> column == id || areMarks(cells(grid, column), Mark::likely) ? -1 : column);
    // A publication goes by its author and its year together.
    boolean byAuthor =
        grid.word(id).matches("(first )?authors?")
            && grid.values(id).stream().allMatch(name -> Identifiers.year(name).isEmpty());
    return mapping.with(
        ColumnRole.SUFFIX, grid, byAuthor ? mapping.column(ColumnRole.DATE, grid) : -1);
  }

  /**
   * The first column of varied texts, or else of numbers, wherever it stands. -1 if all hold marks.
   */
  private static int namesIn(Grid grid) {
    if (grid.table() instanceof JsonTable json && json.isKeyed()) {
      return 0;
    }
    int[] filled = grid.ownColumns().filter(column -> !grid.values(column).isEmpty()).toArray();
    IntPredicate namesMostRows =
        column ->
            2
                    * grid.values(column).stream()
                        .filter(cell -> Mark.likely(cell).isEmpty() && !StringUtils.isNumeric(cell))
                        .count()
                > grid.sample().size();
    IntPredicate isRemark =
        column -> grid.word(column).matches("notes?|comments?|remarks?|outcomes?|year|date");
    IntPredicate mayName =
        column ->
            grid.word(column).matches("|id|study")
                || !grid.values(column).stream().allMatch(cell -> Mark.of(cell).isPresent());
    int[] texts =
        IntStream.of(filled)
            .filter(isRemark.negate().and(namesMostRows))
            .filter(column -> column <= filled[0] + 1 || !grid.word(filled[0]).matches("id|study"))
            .toArray();
    IntUnaryOperator variety = column -> Set.copyOf(grid.values(column)).size();
    int most = IntStream.of(texts).map(variety).max().orElse(0);
    return IntStream.concat(
            IntStream.of(texts)
                .filter(
                    column ->
                        2 * variety.applyAsInt(column) > most
                            || grid.word(column).matches("study|review")),
            IntStream.of(filled).limit(1).filter(mayName))
        .findFirst()
        .orElse(grid.isJson() ? 0 : -1);
  }
}
