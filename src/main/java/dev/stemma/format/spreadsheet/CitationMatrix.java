package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.format.spreadsheet.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a table whose cells say whether their row and their column are linked. */
final class CitationMatrix implements TableReading.RowReader {
  private static final RowTally.Outcome NAMELESS = new RowTally.Outcome("without a name");
  private static final RowTally.Outcome NO_MARKS = new RowTally.Outcome("with a total or no marks");

  private final TableReading reading;
  private final MatrixRows rows;
  private final MarkCells marks;
  private final Inclusions inclusions;
  private final int id;
  private final Set<String> skipped;
  private final Map<Integer, Item> columns = new LinkedHashMap<>();
  private final Map<Item, List<MatrixCell>> seen = new HashMap<>();
  private final NoticedCells nameless = new NoticedCells();
  private final NoticedCells noMarks = new NoticedCells();
  private final NoticedCells atOdds = new NoticedCells();
  private final NoticedCells undated = new NoticedCells();
  private final Set<String> rowNames = new HashSet<>();
  private long datedRows;

  CitationMatrix(TableReading reading) {
    this.reading = reading;
    rows = MatrixRows.of(reading.mapping());
    marks = new MarkCells(reading.mapping());
    inclusions = new Inclusions(reading);
    id = reading.column("id");
    skipped = Set.copyOf(reading.mapping().texts("skip"));
    Grid grid = reading.grid();
    if (!reading.mapping().has("rows")) {
      MatrixGuess.orientation(grid, id)
          .ifPresent(
              doubt ->
                  reading
                      .questions()
                      .ask(
                          "rows",
                          doubt.weight(),
                          NoticedCells.at(grid.header(), Math.max(id, 0)),
                          doubt.reason(),
                          List.of(reading.settings().rows().choosing(doubt.rows().toString()))));
    }
    var twice = new NoticedCells();
    Set<Item> named = new HashSet<>();
    Set<String> names = new HashSet<>();
    for (int column : MatrixColumns.toRead(reading, marks)) {
      Item item =
          item(
              apart(grid.name(column), names, Table.letterOf(column)),
              !rows.restOnColumns(),
              grid.header(),
              column);
      columns.put(column, item);
      if (!named.add(item)) {
        twice.add(grid.header(), column);
      }
      if (grid.hasHeader() && grid.header().cell(column).isEmpty()) {
        nameless.add(grid.header(), column);
      }
    }
    askAboutRepeats(
        "same-column-twice", twice, "an earlier column is also called " + twice.quoted() + ".");
  }

  /** With its place after it, if the name has been used and the mapping keeps such apart. */
  private String apart(String name, Set<String> used, String place) {
    return reading.mapping().flag("numbered") && !used.add(name) ? name + " (" + place + ")" : name;
  }

  private void askAboutRepeats(String key, NoticedCells cells, String message) {
    Questions questions = reading.questions();
    questions.ask(
        key,
        Question.Weight.NO_READING,
        cells,
        message,
        questions.set("numbered", true, "They are different: tell them apart by their place"),
        questions.keep(key, "They are one, with the marks of both"));
  }

  private Item item(String name, boolean restsOnOthers, Row row, int column) {
    if (!rows.makeOverview()) {
      return reading.item(name, row, column);
    }
    return restsOnOthers
        ? inclusions.review(name, row, column)
        : inclusions.study(name, row, column);
  }

  @Override
  public RowTally.Outcome read(Row row) {
    String name = id < 0 ? "Row " + row.number() : reading.names().one(row, id);
    if (skipped.contains(name)) {
      return RowTally.Outcome.LEFT_OUT;
    }
    if (name.isEmpty()) {
      nameless.add(row, id);
      return NAMELESS;
    }
    if (!reading.mapping().isConfirmed("totals")
        && (MatrixColumns.TOTAL.matcher(Row.word(name)).matches() || holdsNumbers(row))) {
      noMarks.add(row, Math.max(id, 0), name);
      return NO_MARKS;
    }
    if (MatrixGuess.hasYear(name)) {
      datedRows++;
    } else if (datedRows == 0) {
      undated.add(row, id);
    }
    Item item =
        item(
            apart(name, rowNames, "row " + row.number()),
            rows.restOnColumns(),
            row,
            Math.max(id, 0));
    reading.noteRetraction(row, item);
    List<MatrixCell> marked = new ArrayList<>(columns.size());
    columns.forEach(
        (column, other) -> {
          MatrixCell mark = marks.in(row, column);
          marked.add(mark);
          mark(rows.restOnColumns() ? item : other, mark, rows.restOnColumns() ? other : item);
        });
    List<MatrixCell> earlier = seen.putIfAbsent(item, marked);
    if (earlier != null && !earlier.equals(marked)) {
      atOdds.add(row, id);
    }
    return RowTally.Outcome.of(!marked.equals(earlier));
  }

  /** Such as the year of each review, below its name. */
  private boolean holdsNumbers(Row row) {
    List<String> cells =
        columns.keySet().stream().map(row::value).filter(cell -> !cell.isEmpty()).toList();
    return 2
            * cells.stream()
                .filter(cell -> Character.isDigit(cell.charAt(0)) && !marks.mayBeOne(cell))
                .count()
        > cells.size();
  }

  private void mark(Item from, MatrixCell mark, Item to) {
    if (mark == MatrixCell.INCLUDED) {
      reading.link(from, rows.makeOverview() ? Relation.INCLUDES : Relation.CITES, to, Map.of());
      inclusions.included(from, to);
    } else if (mark == MatrixCell.TOO_LATE && rows.makeOverview()) {
      from.asReview().add(to);
    }
  }

  @Override
  public String finish() {
    Questions questions = reading.questions();
    questions.ask(
        "totals",
        Question.Weight.NO_READING,
        noMarks,
        "the row " + noMarks.allQuoted() + " holds a total or something else than marks.",
        questions.list("skip", noMarks, "Leave it out"),
        questions.keep("totals", "It has marks like any other"));
    marks.ask(questions);
    questions.confirm(
        "nameless",
        Question.Weight.NO_READING,
        nameless,
        "this row or column has marks, but no name.",
        "Leave out such a row, and call such a column by its letter");
    askAboutRepeats(
        "same-row-twice",
        atOdds,
        atOdds.quoted() + " is also in an earlier row, with other marks.");
    if (datedRows > Math.max(1, undated.count())) {
      questions.ask(
          "undated-rows",
          Question.Weight.PLAUSIBLE,
          undated,
          "the row "
              + undated.allQuoted()
              + " has no year, unlike those below it. It may describe the columns, and be no"
              + " publication.",
          questions.list("skip", undated, "Leave it out"),
          questions.keep("undated-rows", "It is a publication"));
    }
    inclusions.ask();
    return "a matrix in which each row is " + rows.label();
  }
}
