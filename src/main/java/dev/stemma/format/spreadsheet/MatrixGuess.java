package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;

/** Finds the header of a matrix, its column of names, and what its rows are. */
final class MatrixGuess {
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(19|20)\\d\\d(?!\\d)");
  private static final Pattern REVIEWS = Pattern.compile("review|meta ?analys|\\bsrs?\\b");
  private static final Pattern STUDIES = Pattern.compile("stud(y|ies)|trial|\\brcts?\\b|primary");

  /** Why the rows may not be studies, and what they may be instead. */
  record Orientation(Question.Weight weight, MatrixRows rows, String reason) {}

  private MatrixGuess() {}

  static Optional<Guess> byMarks(List<Grid> grids) {
    Grid grid = belowNames(grids);
    int id = grid.isJson() ? 0 : firstColumn(grid);
    List<List<Optional<MatrixCell>>> columns =
        grid.columns()
            .filter(column -> column > id)
            .mapToObj(
                column ->
                    grid.sample().stream()
                        .map(row -> row.value(column))
                        .filter(cell -> !cell.isEmpty())
                        .map(MatrixCell::guess)
                        .toList())
            .toList();
    Predicate<List<Optional<MatrixCell>>> areMarks =
        cells -> 2 * cells.stream().filter(Optional::isPresent).count() > cells.size();
    List<Optional<MatrixCell>> cells = columns.stream().flatMap(List::stream).toList();
    // Full columns of authors and years may outweigh sparse ones of ticks.
    boolean holdsMarks =
        areMarks.test(cells)
            || columns.stream().filter(areMarks).count() >= Math.max(2, columns.size() / 2);
    if (!holdsMarks
        || !cells.contains(Optional.of(MatrixCell.INCLUDED))
        || names(grid).noneMatch(column -> column > id)) {
      return Optional.empty();
    }
    TableMapping mapping = mappingOf(grid);
    boolean known =
        areMarks.test(
            grid.sample().stream()
                .flatMap(row -> row.filled().filter(column -> column > id).mapToObj(row::value))
                .map(MatrixCell::of)
                .toList());
    if (!known && grid.headed("id") >= 0) {
      return Optional.empty();
    }
    return Optional.of(
        hasNames(grid)
            ? (known
                ? Guess.sure(grid, mapping)
                : Guess.likely(
                    grid,
                    mapping,
                    "this seems to be a matrix, though most of its cells are no marks that Stemma"
                        + " knows."))
            : Guess.likely(
                grid,
                mapping,
                "this matrix has no column of study names: %s holds marks too. Each study would be called by its row."
                    .formatted(grid.quoted(id))));
  }

  /** The header is the row with the most names in it. */
  static Grid belowNames(List<Grid> grids) {
    Comparator<Grid> byNames =
        Comparator.<Grid, Boolean>comparing(
                grid ->
                    names(grid)
                            .filter(column -> !StringUtils.isNumeric(grid.header().cell(column)))
                            .count()
                        > 1)
            .thenComparingLong(grid -> names(grid).count())
            .thenComparingInt(grid -> names(grid).max().orElse(-1));
    return grids.stream()
        .reduce((best, next) -> byNames.compare(next, best) > 0 ? next : best)
        .orElseThrow();
  }

  static TableMapping mappingOf(Grid grid) {
    int id = hasNames(grid) ? firstColumn(grid) : -1;
    return grid.readAs(Layout.MATRIX)
        .set("id", id < 0 ? 0 : grid.reference(id))
        .set("rows", orientation(grid, id).isEmpty() ? MatrixRows.STUDIES : null);
  }

  private static IntStream names(Grid grid) {
    return grid.header()
        .filled()
        .filter(
            column ->
                MatrixCell.guess(grid.header().cell(column)).isEmpty()
                    || grid.header().cell(column).matches("(?i)[yn]"));
  }

  private static boolean hasNames(Grid grid) {
    List<String> cells = grid.values(firstColumn(grid));
    return grid.word(firstColumn(grid)).matches("|id|study")
        || !cells.stream().allMatch(cell -> MatrixCell.of(cell).isPresent());
  }

  /** The first that is filled, unless that only numbers the rows and names follow. */
  private static int firstColumn(Grid grid) {
    if (grid.table() instanceof JsonTable json && !json.isKeyed()) {
      return grid.columns()
          .skip(1)
          .filter(
              column ->
                  grid.values(column).stream()
                      .anyMatch(
                          cell -> MatrixCell.guess(cell).isEmpty() && !StringUtils.isNumeric(cell)))
          .findFirst()
          .orElse(0);
    }
    int first =
        grid.sample().stream().mapToInt(row -> row.filled().findFirst().orElse(0)).min().orElse(0);
    boolean numbering =
        grid.values(first).stream().allMatch(StringUtils::isNumeric)
            && 2
                    * grid.values(first + 1).stream()
                        .filter(
                            cell ->
                                MatrixCell.guess(cell).isEmpty() && !StringUtils.isNumeric(cell))
                        .count()
                > grid.sample().size();
    return numbering ? first + 1 : first;
  }

  static Optional<Orientation> orientation(Grid grid, int id) {
    List<String> rows = grid.values(id);
    List<String> columns =
        grid.header()
            .filled()
            .filter(column -> grid.isJson() ? column != id && column > 0 : column > id)
            .mapToObj(grid::name)
            .toList();
    int both = SetUtils.intersection(Set.copyOf(rows), Set.copyOf(columns)).size();
    if (both > 1
        && 2 * both > Math.min(rows.size(), columns.size())
        && 2 * both > Math.min(Math.max(rows.size(), columns.size()), Table.SAMPLE_ROWS)) {
      return Optional.of(
          new Orientation(
              Question.Weight.NO_READING,
              MatrixRows.CITING,
              "rows and columns have the same names, as in a square matrix of who cites whom."));
    }
    boolean saysReviews = REVIEWS.matcher(grid.word(id)).find();
    if (saysReviews != STUDIES.matcher(grid.word(id)).find()) {
      return saysReviews
          ? Optional.of(
              new Orientation(
                  Question.Weight.NO_READING,
                  MatrixRows.REVIEWS,
                  "by the header %s, each row is a review. Usually it is a study."
                      .formatted(grid.quoted(id))))
          : Optional.empty();
    }
    if (medianYear(columns) > 0 && medianYear(rows) > medianYear(columns)) {
      return Optional.of(
          new Orientation(
              Question.Weight.NO_READING,
              MatrixRows.REVIEWS,
              "the rows have later years than the columns, so each row seems to be a review."
                  + " Usually it is a study."));
    }
    return columns.size() > rows.size() && medianYear(rows) >= medianYear(columns)
        ? Optional.of(
            new Orientation(
                Question.Weight.PLAUSIBLE,
                MatrixRows.REVIEWS,
                "there are more columns than rows. Each row was read as a study, but may be a"
                    + " review."))
        : Optional.empty();
  }

  static boolean hasYear(String name) {
    return YEAR.matcher(name).find();
  }

  /** 0 unless most names have a year. */
  private static int medianYear(List<String> names) {
    int[] years =
        names.stream()
            .map(YEAR::matcher)
            .filter(Matcher::find)
            .mapToInt(year -> Integer.parseInt(year.group()))
            .sorted()
            .toArray();
    return 2 * years.length > names.size() ? years[years.length / 2] : 0;
  }
}
