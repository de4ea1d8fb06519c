package dev.stemma.format.table.read;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Mark;
import dev.stemma.format.table.mapping.MatrixRows;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Table;
import dev.stemma.format.table.source.TableCell;
import dev.stemma.model.Relation;
import dev.stemma.papers.Identifiers;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Reads a table whose cells say whether their row and their column are linked. */
public final class CitationMatrix implements RowReader {
  private static final RowTally.Outcome NAMELESS = new RowTally.Outcome("without a name");
  private static final RowTally.Outcome NO_MARKS = new RowTally.Outcome("with a total or no marks");

  private final TableReading reading;
  private final Grid grid;
  private final MatrixRows rows;
  private final MarkCells marks;
  private final Inclusions inclusions;
  private final Descriptions descriptions;
  private final int id;
  private final int suffix;
  private final int[] describing;
  private final Set<String> skipped;
  private final Map<Integer, Item> columns = new LinkedHashMap<>();
  private final Map<Item, Said> seen = new HashMap<>();
  private final Set<String> rowNames = new HashSet<>();
  private final Noticed nameless = new Noticed();
  private final Noticed noMarks = new Noticed();
  private final Noticed atOdds = new Noticed();
  private final Noticed undated = new Noticed();
  private final Noticed twice = new Noticed();
  private final List<TableCell> undatedLast = new ArrayList<>();
  private int tellsApart = -1;
  private long datedRows;

  /** All that a row says, by which a second of its name is told from a mere repetition. */
  private record Said(List<Mark> marks, List<String> cells) {}

  CitationMatrix(TableReading reading) {
    this.reading = reading;
    grid = reading.grid();
    rows = reading.mapping().rows();
    marks = new MarkCells(reading.mapping(), grid);
    inclusions = new Inclusions(reading);
    descriptions = new Descriptions(reading);
    id = reading.column(ColumnRole.ID);
    suffix = reading.column(ColumnRole.SUFFIX);
    skipped = Set.copyOf(reading.mapping().listed(TextList.SKIP));
    Set<Item> named = new HashSet<>();
    Set<String> names = new HashSet<>();
    for (int column : reading.roles().with(ColumnRole.KEEP)) {
      Item item =
          item(
              apart(grid.name(column), names, Table.letterOf(column)),
              !rows.restOnColumns(),
              grid.header(),
              column);
      columns.put(column, item);
      if (!named.add(item)) {
        twice.add(grid.heading(column));
      }
      if (grid.hasHeader() && grid.header().cell(column).isEmpty()) {
        nameless.add(grid.heading(column));
      }
    }
    describing =
        grid.ownColumns()
            .filter(
                column ->
                    column != id && !columns.containsKey(column) && !grid.word(column).isEmpty())
            .toArray();
  }

  public static Control rowsControl(MappedTable table) {
    return new Control(
        table.key("rows"),
        "Each row is",
        Stream.of(MatrixRows.values())
            .map(
                each ->
                    table.option(
                        each,
                        each.label(),
                        mapping -> mapping.withMeanings(meanings -> meanings.withRows(each))))
            .toList(),
        table.mapping().rows().toString());
  }

  /** With its place after it, if the name has been used and the mapping keeps such apart. */
  private String apart(String name, Set<String> used, String place) {
    return reading.mapping().has(Flag.NUMBERED) && !used.add(name)
        ? name + " (" + place + ")"
        : name;
  }

  private Item item(String name, boolean restsOnOthers, Row row, int column) {
    if (!rows.makeOverview()) {
      return reading.end(name, row, column);
    }
    return restsOnOthers
        ? inclusions.review(name, row, column)
        : inclusions.study(name, row, column);
  }

  @Override
  public RowTally.Outcome read(Row row) {
    String first = id < 0 ? "Row " + row.number() : reading.names().one(row, id);
    String name = (first + " " + reading.names().text(row.cell(suffix))).strip();
    if (skipped.contains(name)) {
      return RowTally.Outcome.LEFT_OUT;
    }
    if (first.isEmpty()) {
      nameless.add(grid.cell(row, id));
      return NAMELESS;
    }
    if (!reading.mapping().isConfirmed("totals")
        && (MatrixColumns.TOTAL.matcher(UserText.word(name)).matches() || holdsNoMarks(row))) {
      noMarks.add(grid.cell(row, id), name);
      return NO_MARKS;
    }
    if (!Identifiers.year(name).isEmpty()) {
      datedRows++;
      undatedLast.clear();
    } else if (datedRows == 0) {
      undated.add(grid.cell(row, id), name);
    } else {
      undatedLast.add(grid.cell(row, id));
    }
    Item item = item(apart(name, rowNames, "row " + row.number()), rows.restOnColumns(), row, id);
    reading.noteRetraction(row, item);
    descriptions.apply(row, item);
    List<Mark> marked = new ArrayList<>(columns.size());
    columns.forEach(
        (column, other) -> {
          Mark mark = marks.in(row, column);
          marked.add(mark);
          mark(rows.restOnColumns() ? item : other, mark, rows.restOnColumns() ? other : item);
        });
    return RowTally.Outcome.of(
        isNew(item, new Said(marked, IntStream.of(describing).mapToObj(row::cell).toList()), row));
  }

  private boolean isNew(Item item, Said said, Row row) {
    Said earlier = seen.putIfAbsent(item, said);
    if (earlier != null && !earlier.equals(said)) {
      atOdds.add(grid.cell(row, id));
      int date = ArrayUtils.indexOf(describing, Headers.date(grid));
      if (date >= 0 && !earlier.cells().get(date).equals(said.cells().get(date))) {
        tellsApart = describing[date];
      }
    }
    return !said.equals(earlier);
  }

  /** Such as the year of each review, below its name. */
  private boolean holdsNoMarks(Row row) {
    List<String> cells =
        columns.keySet().stream().map(row::value).filter(cell -> !cell.isEmpty()).toList();
    return 2
            * cells.stream()
                .filter(cell -> Character.isDigit(cell.charAt(0)) && !marks.mayBeOne(cell))
                .count()
        > cells.size();
  }

  private void mark(Item from, Mark mark, Item to) {
    if (mark == Mark.INCLUDED) {
      reading.link(
          "", from, rows.makeOverview() ? Relation.INCLUDES : Relation.CITES, to, Map.of());
      inclusions.included(from, to);
    } else if (mark == Mark.TOO_LATE && rows.makeOverview()) {
      from.asReview().add(to);
    }
  }

  @Override
  public String readAs() {
    return "a matrix in which each row is " + rows.label();
  }

  @Override
  public void ask(Questions questions) {
    if (askAboutSecondHeader(questions)) {
      return;
    }
    if (reading.mapping().meanings().rows() == null) {
      new MatrixOrientation(reading).ask(columns.keySet().stream().map(grid::name).toList());
    }
    reading.roles().matrix().ask(questions);
    askAboutRepeats(
        questions,
        "same-column-twice",
        twice,
        "an earlier column is also called " + twice.quoted() + ".",
        -1);
    questions.ask(
        "totals",
        Question.Weight.NO_READING,
        noMarks,
        "the row " + noMarks.allQuoted() + " holds a total or something else than marks.",
        questions.list(TextList.SKIP, noMarks, "Leave it out"),
        questions.keep("totals", "It has marks like any other"));
    marks.ask(questions);
    questions.confirm(
        "nameless",
        Question.Weight.NO_READING,
        nameless,
        "this row or column has marks, but no name.",
        "Leave out such a row, and call such a column by its letter");
    askAboutRepeats(
        questions,
        "same-row-twice",
        atOdds,
        atOdds.quoted() + " is also in an earlier row, with other cells.",
        tellsApart);
    undatedLast.forEach(undated::add);
    if (datedRows > Math.max(1, undated.count())) {
      questions.ask(
          "undated-rows",
          Question.Weight.PLAUSIBLE,
          undated,
          "the row "
              + undated.allQuoted()
              + " has no year, unlike the others. It may describe the columns, and be no"
              + " publication.",
          questions.list(TextList.SKIP, undated, "Leave it out"),
          questions.keep("undated-rows", "It is a publication"));
    }
    descriptions.ask(questions);
    inclusions.ask(questions);
  }

  /** Until that is settled, the columns have no names to ask about. */
  private boolean askAboutSecondHeader(Questions questions) {
    Row next = grid.sample().stream().findFirst().orElse(null);
    if (next == null
        || grid.isJson()
        || id < 0
        || !grid.hasHeader()
        || reading.mapping().dialect().headerRows() != null
        || reading.mapping().isConfirmed("nameless")) {
      return false;
    }
    List<String> cells =
        next.filled().filter(column -> column != id).mapToObj(next::value).toList();
    if (!(next.cell(id).isEmpty() || next.cell(id).equals(grid.title(id)))
        || cells.isEmpty()
        || cells.stream().anyMatch(marks::mayBeOne)) {
      return false;
    }
    IntFunction<UnaryOperator<TableMapping>> height =
        count ->
            mapping ->
                mapping.withDialect(
                    dialect -> dialect.withHeader(grid.top()).withHeaderRows(count));
    questions.ask(
        "second-header",
        Question.Weight.NO_READING,
        Noticed.at(grid.cell(next, id)),
        "this row has neither a name nor marks. It may be a second header row.",
        questions.option(2, "It is: name each column by both rows", height.apply(2)),
        questions.option(1, "It is not", height.apply(1)));
    return true;
  }

  /** {@code column} tells the repeated names apart, unless it is -1. */
  private void askAboutRepeats(
      Questions questions, String key, Noticed noticed, String message, int column) {
    List<Control.Option> options = new ArrayList<>();
    if (column >= 0
        && suffix < 0
        && !ArrayUtils.contains(reading.roles().with(ColumnRole.IGNORE), column)) {
      options.add(
          questions.option(
              ColumnRole.SUFFIX,
              "They are different: add " + grid.title(column) + " to each name",
              mapping -> mapping.with(ColumnRole.SUFFIX, grid, column)));
    }
    options.add(questions.set(Flag.NUMBERED, "They are different: tell them apart by their place"));
    options.add(questions.keep(key, "They are one, with the marks of both"));
    questions.ask(
        key, Question.Weight.NO_READING, noticed, message, options.toArray(Control.Option[]::new));
  }
}
