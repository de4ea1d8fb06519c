package dev.stemma.format.table.read;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Sheet;
import dev.stemma.papers.Identifiers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.collections4.CollectionUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Tells the columns of a matrix that hold marks from those that only say more of each row. */
public final class MatrixColumns {
  /** Totals of 0 and 1 would pass for marks. */
  static final Pattern TOTAL =
      Pattern.compile(
          "(grand |row |column )?(totals?|sum|count)\\b\\W*(n|studies|reviews)?\\W*|(number|no\\.?)"
              + " of .*|times included");

  /** Among names without years, only its header sets such a column of ticks apart. */
  private static final Pattern PROPERTY =
      Pattern.compile(
          "(randomi[sz]ed|rct|blind(ed|ing)?|included?|eligible|duplicate|retracted|open"
              + " access|peer reviewed|full text|funded|published)\\W*");

  private final Grid grid;
  private final TableMapping mapping;
  private final Map<Integer, Use> uses = new TreeMap<>();
  private final Map<String, Integer> columnsWithValue = new HashMap<>();

  private enum Use {
    MARKS,
    REMARK,
    /** Neither plainly, so it is left out and asked about. */
    UNCLEAR,
    /** It has no header, and stands before the names or begins empty. */
    NONE
  }

  MatrixColumns(Grid grid, TableMapping mapping, List<Integer> undecided) {
    this.grid = grid;
    this.mapping = mapping;
    int id = mapping.column(ColumnRole.ID, grid);
    List<Integer> used = undecided.stream().filter(column -> !isUnused(column, id)).toList();
    used.forEach(
        column ->
            Set.copyOf(grid.values(column))
                .forEach(value -> columnsWithValue.merge(value, 1, Integer::sum)));
    undecided.forEach(column -> uses.put(column, Use.NONE));
    var marks = new MarkCells(mapping, grid);
    boolean dated = 2 * used.stream().filter(this::hasYear).count() >= used.size();
    used.forEach(
        column -> uses.put(column, useOf(column, holdsMarks(column, marks, used.size()), dated)));
  }

  /** The header is the row with the most names in it, above the first that is mostly marks. */
  public static Grid belowNames(List<Grid> grids) {
    Comparator<Grid> byNames =
        Comparator.<Grid, Boolean>comparing(
                grid ->
                    names(grid)
                            .filter(column -> !StringUtils.isNumeric(grid.header().cell(column)))
                            .count()
                        > 1)
            .thenComparingLong(grid -> names(grid).count())
            .thenComparingInt(grid -> names(grid).max().orElse(-1));
    Predicate<Grid> hasMarks =
        grid ->
            grid.header()
                    .filled()
                    .filter(column -> Mark.of(grid.header().cell(column)).isPresent())
                    .count()
                > Math.max(1, names(grid).count());
    return grids.stream()
        .takeWhile(hasMarks.negate())
        .reduce((best, next) -> byNames.compare(next, best) > 0 ? next : best)
        .orElse(grids.get(0));
  }

  /** The columns whose header is no mark. */
  public static IntStream names(Grid grid) {
    return grid.header()
        .filled()
        .filter(
            column ->
                Mark.likely(grid.header().cell(column)).isEmpty()
                    || grid.header().cell(column).matches("(?i)[yn]"));
  }

  private boolean isUnused(int column, int id) {
    boolean empty = grid.values(column).isEmpty();
    if (grid.isJson()) {
      return column == 0;
    }
    return grid.header().cell(column).isEmpty()
        ? empty
            || column < id
            || (grid.hasHeader() && column > grid.header().filled().max().orElse(0))
        : empty && column < id && !hasYear(column);
  }

  /** {@code dated} says whether most columns have a year in their header. */
  private Use useOf(int column, boolean holdsMarks, boolean dated) {
    List<String> values = grid.values(column);
    boolean ticked =
        values.stream().anyMatch(value -> Mark.likely(value).equals(Optional.of(Mark.INCLUDED)));
    if (Headers.describes(grid, column, Layout.MATRIX) && !(holdsMarks && ticked)) {
      return Use.REMARK;
    }
    if (TOTAL.matcher(grid.word(column)).matches()) {
      return Use.UNCLEAR;
    }
    if (holdsMarks) {
      return Use.MARKS;
    }
    // A review's column may have the file's own marks, or the reference of each study.
    boolean prose =
        values.stream().mapToInt(value -> StringUtils.countMatches(value, ' ')).sum()
                >= 2 * values.size()
            && Set.copyOf(values).size() == values.size();
    boolean varied =
        Set.copyOf(values).size() > 2 && values.stream().noneMatch(NumberUtils::isParsable);
    return !ticked && !hasYear(column) && (prose || (dated && varied)) ? Use.REMARK : Use.UNCLEAR;
  }

  /** A word that several columns have is taken for a mark of the file's own. */
  private boolean holdsMarks(int column, MarkCells marks, int columns) {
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
                            || (columnsWithValue.getOrDefault(cell, 0) > Math.max(1, columns / 3)
                                && !cell.matches("\\d\\d+")))
                .count()
        >= cells.size();
  }

  private boolean hasYear(int column) {
    return !Identifiers.year(grid.title(column)).isEmpty();
  }

  boolean isRead(int column) {
    return uses.get(column) == Use.MARKS;
  }

  boolean isRemark(int column) {
    return uses.get(column) == Use.REMARK;
  }

  boolean isUnused(int column) {
    return uses.get(column) == Use.NONE;
  }

  private List<Integer> all(Use use) {
    return uses.keySet().stream().filter(column -> uses.get(column) == use).toList();
  }

  /** Asks about each column that is unlike its neighbours, once, for the plainest reason. */
  void ask(Questions questions) {
    String leaveOut = ColumnRole.IGNORE.toString();
    ask(
        questions,
        "no-marks",
        all(Use.UNCLEAR),
        " holds a total or something else than marks, and is left out.",
        leaveOut);
    List<Integer> rest = new ArrayList<>(all(Use.MARKS));
    ask(
        questions,
        "hidden-columns",
        take(rest, column -> grid.table() instanceof Sheet sheet && sheet.hides(column)),
        " is hidden, so it may no longer count.",
        leaveOut);
    ask(
        questions,
        "struck-columns",
        take(rest, grid.header().look().struck()::contains),
        " is struck out, so it may no longer count.",
        leaveOut);
    if (mapping.makesOverview()) {
      ask(
          questions,
          "properties",
          take(
              rest,
              column ->
                  PROPERTY.matcher(grid.word(column)).matches()
                      || (Headers.describes(grid, column, Layout.MATRIX)
                          && !grid.word(column).isEmpty())),
          " seems to describe each row rather than to name a publication.",
          leaveOut);
      Map<Integer, Set<String>> sorts =
          rest.stream().collect(toMap(column -> column, this::sortsOfMark));
      List<Integer> neighbours = List.copyOf(rest);
      ask(
          questions,
          "odd-columns",
          take(rest, column -> isOdd(column, neighbours, sorts)),
          " may be no publication: its name or its marks are unlike those of the other columns.",
          "");
    }
  }

  private static List<Integer> take(List<Integer> columns, Predicate<Integer> which) {
    Set<Integer> taken = columns.stream().filter(which).collect(toCollection(LinkedHashSet::new));
    columns.removeAll(taken);
    return List.copyOf(taken);
  }

  private void ask(
      Questions questions, String key, List<Integer> columns, String message, String proposed) {
    var headers = new Noticed();
    columns.forEach(column -> headers.add(grid.heading(column), grid.title(column)));
    questions.ask(
        key,
        Question.Weight.PROBABLY_WRONG,
        headers,
        "the column " + headers.allQuoted() + message,
        columns.stream().map(column -> questions.role(column, proposed)).toList());
  }

  private Set<String> sortsOfMark(int column) {
    return grid.values(column).stream()
        .filter(value -> !Mark.of(value).equals(Optional.of(Mark.TOO_LATE)))
        .map(
            value ->
                Character.isDigit(value.charAt(0))
                    ? "digits"
                    : value.length() > 1 ? "words" : "signs")
        .collect(toSet());
  }

  /** Whether others have a year in their names, or all one sort of mark, and it has not. */
  private boolean isOdd(int column, List<Integer> neighbours, Map<Integer, Set<String>> sorts) {
    List<Integer> others = neighbours.stream().filter(other -> other != column).limit(50).toList();
    Set<Set<String>> theirs =
        others.stream().map(sorts::get).filter(CollectionUtils::isNotEmpty).collect(toSet());
    Set<String> own = sorts.getOrDefault(column, Set.of());
    return others.size() > 1
        && ((!hasYear(column)
                && others.stream().filter(this::hasYear).count() >= Math.max(2, others.size() / 2))
            || (theirs.size() == 1
                && !own.isEmpty()
                && Collections.disjoint(own, theirs.iterator().next())));
  }
}
