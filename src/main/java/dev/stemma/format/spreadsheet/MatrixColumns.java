package dev.stemma.format.spreadsheet;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Tells the columns of a matrix that hold marks from those that only say more of each row. */
final class MatrixColumns {
  /** Totals of 0 and 1 would pass for marks. */
  static final Pattern TOTAL =
      Pattern.compile(
          "(grand |row |column )?(totals?|sum|count)\\b\\W*(n|studies|reviews)?\\W*|(number|no\\.?)"
              + " of .*|times included");

  private static final Pattern PROPERTY =
      Pattern.compile(
          "(randomi[sz]ed|rct|blind(ed|ing)?|included?|eligible|duplicate|retracted|open"
              + " access|peer reviewed|full text|funded|published|year|notes?|comments?)\\W*");

  private final Grid grid;
  private final MarkCells marks;
  private final List<Integer> all;
  private final Map<Integer, String> sorts = new HashMap<>();
  private final Map<String, Integer> columnsWithValue = new HashMap<>();

  private MatrixColumns(TableReading reading, MarkCells marks) {
    grid = reading.grid();
    this.marks = marks;
    all = reading.roles().withMarks();
    for (int column : all) {
      Set<String> values = Set.copyOf(grid.values(column));
      values.forEach(value -> columnsWithValue.merge(value, 1, Integer::sum));
      sorts.put(
          column,
          values.stream()
              .filter(value -> !MatrixCell.of(value).equals(Optional.of(MatrixCell.TOO_LATE)))
              .map(
                  value ->
                      Character.isDigit(value.charAt(0))
                          ? "digits"
                          : value.length() > 1 ? "words" : "signs")
              .distinct()
              .sorted()
              .collect(joining()));
    }
  }

  /** The columns to read. Asks about those that are left out, or should perhaps be. */
  static List<Integer> toRead(TableReading reading, MarkCells marks) {
    var columns = new MatrixColumns(reading, marks);
    Grid grid = reading.grid();
    List<Integer> open =
        IntStream.of(reading.roles().undecided()).boxed().filter(columns.all::contains).toList();
    List<Integer> noMarks =
        open.stream()
            .filter(
                column -> TOTAL.matcher(grid.word(column)).matches() || !columns.holdsMarks(column))
            .toList();
    List<Integer> read = ListUtils.removeAll(columns.all, noMarks);
    ask(
        reading,
        "no-marks",
        Question.Weight.PROBABLY_WRONG,
        noMarks,
        " holds a total or something else than marks, and is left out.");
    if (MatrixRows.of(reading.mapping()).makeOverview()) {
      List<Integer> marked = ListUtils.removeAll(open, noMarks);
      List<Integer> properties =
          marked.stream().filter(column -> PROPERTY.matcher(grid.word(column)).matches()).toList();
      ask(
          reading,
          "properties",
          Question.Weight.PROBABLY_WRONG,
          properties,
          " seems to describe each row rather than to name a publication.");
      ask(
          reading,
          "odd-columns",
          Question.Weight.PLAUSIBLE,
          ListUtils.removeAll(marked, properties).stream()
              .filter(column -> columns.isOdd(column, read))
              .toList(),
          " may be no publication: its name or its marks are unlike those of the other"
              + " columns.");
    }
    return read;
  }

  private static void ask(
      TableReading reading,
      String key,
      Question.Weight weight,
      List<Integer> columns,
      String message) {
    var headers = new NoticedCells();
    columns.forEach(
        column -> headers.add(reading.grid().header(), column, reading.grid().title(column)));
    reading
        .questions()
        .ask(
            key,
            weight,
            headers,
            "the column " + headers.allQuoted() + message,
            columns.stream()
                .map(column -> reading.roles().of(column).choosing(ColumnRoles.IGNORE))
                .toList());
  }

  /** A word that several columns have is taken for a mark of the file's own. */
  private boolean holdsMarks(int column) {
    List<String> cells =
        grid.sample().stream()
            .map(row -> row.value(column))
            .filter(cell -> !cell.isEmpty())
            .toList();
    return 2
            * cells.stream()
                .filter(
                    cell ->
                        marks.mayBeOne(cell)
                            || (columnsWithValue.getOrDefault(cell, 0) > Math.max(1, all.size() / 3)
                                && !cell.matches("\\d\\d+")))
                .count()
        >= cells.size();
  }

  /** Whether others have a year in their names, or all one sort of mark, and it has not. */
  private boolean isOdd(int column, List<Integer> read) {
    List<Integer> others = read.stream().filter(other -> other != column).limit(50).toList();
    Set<String> otherSorts =
        others.stream().map(sorts::get).filter(StringUtils::isNotEmpty).collect(toSet());
    return others.size() > 1
        && ((!MatrixGuess.hasYear(grid.title(column))
                && others.stream().map(grid::title).filter(MatrixGuess::hasYear).count()
                    >= Math.max(2, others.size() / 2))
            || (otherSorts.size() == 1
                && StringUtils.isNotEmpty(sorts.get(column))
                && Stream.of("digits", "words", "signs")
                    .noneMatch(
                        sort ->
                            otherSorts.iterator().next().contains(sort)
                                && Strings.CS.contains(sorts.get(column), sort))));
  }
}
