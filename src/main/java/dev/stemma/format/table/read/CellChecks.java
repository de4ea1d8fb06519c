package dev.stemma.format.table.read;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.Control;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.Question;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.mapping.TextList;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Sheet;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.jspecify.annotations.Nullable;

/** Asks about what would change a table's very cells, whatever its layout. */
final class CellChecks {
  private static final RowTally.Outcome HIDDEN = new RowTally.Outcome("hidden, and left out");
  private static final RowTally.Outcome STRUCK = new RowTally.Outcome("struck out, and left out");
  private static final RowTally.Outcome OTHER_HEADER = new RowTally.Outcome("with another header");
  private static final String LITERAL = "Quotation marks are part of the text";

  private final MappedTable table;
  private final TableMapping mapping;
  private final Grid grid;
  private final @Nullable TextChecks text;
  private final List<CellRangeAddress> merged;
  private final Set<Integer> naming;
  private final Set<Integer> ignored;
  private final Set<String> headers;
  private final long longest = InputLimit.TEXT_LENGTH.value();
  private final int lastHeaded;
  private final int[] unnamed;
  private final Noticed swallowing = new Noticed();
  private final Noticed unheaded = new Noticed();
  private final Noticed otherHeaders = new Noticed();
  private final Noticed above = new Noticed();
  private final Noticed comments = new Noticed();
  private final Noticed hidden = new Noticed();
  private final Noticed struck = new Noticed();

  CellChecks(MappedTable table) {
    this.table = table;
    mapping = table.mapping();
    grid = table.grid();
    text =
        grid.table() instanceof Delimited delimited ? new TextChecks(delimited.encoding()) : null;
    merged = grid.table() instanceof Sheet sheet ? mergedIn(sheet) : List.of();
    naming =
        mapping.layout().requiredRoles().stream()
            .map(role -> mapping.column(role, grid))
            .collect(toSet());
    ignored = IntStream.of(table.roles().with(ColumnRole.IGNORE)).boxed().collect(toSet());
    headers =
        grid.isJson()
            ? Set.of()
            : grid.header()
                .filled()
                .mapToObj(grid.header()::cell)
                .map(StringUtils::toRootLowerCase)
                .collect(toSet());
    lastHeaded = grid.hasHeader() ? grid.header().filled().max().orElse(0) : Integer.MAX_VALUE;
    unnamed =
        mapping.is(Layout.MATRIX) && !grid.isJson()
            ? grid.columns()
                .filter(
                    column ->
                        column > mapping.column(ColumnRole.ID, grid)
                            && table.roles().matrix().isUnused(column))
                .toArray()
            : new int[0];
  }

  /**
   * Only the first of such cells has the value that all of them show. A merged note does no harm.
   */
  private List<CellRangeAddress> mergedIn(Sheet sheet) {
    int names = mapping.is(Layout.MATRIX) ? mapping.column(ColumnRole.ID, grid) : Integer.MAX_VALUE;
    return sheet.merged().stream()
        .filter(
            range ->
                range.getFirstRow() >= grid.header().number()
                    && (range.getLastRow() > range.getFirstRow() || range.getFirstColumn() > names))
        .toList();
  }

  /** The table as it is shown. */
  Grid shown() {
    return grid.table() instanceof Sheet sheet && !merged.isEmpty()
        ? grid.over(sheet.filling(merged))
        : grid;
  }

  /** Passes a row on to its reader, unless it is to be left out. */
  RowTally.Outcome pass(Row row, Function<Row, RowTally.Outcome> reader) {
    if (isAnotherHeader(row)) {
      otherHeaders.add(grid.cell(row, 0));
      return OTHER_HEADER;
    }
    if (row.cell(0).startsWith("# ")
        && mapping.is(Layout.LINKS)
        && !mapping.listed(TextList.SKIP).contains(row.cell(0))) {
      comments.add(grid.cell(row, 0));
    }
    if (row.look().hidden()) {
      if (mapping.has(Flag.SKIP_HIDDEN)) {
        return HIDDEN;
      }
      hidden.add(grid.cell(row, 0));
    }
    for (int column = 0; column < row.cells().size(); column++) {
      watch(row, column);
    }
    Set<Integer> struckOut =
        row.look().struck().isEmpty()
            ? Set.of()
            : SetUtils.difference(row.look().struck(), ignored);
    if (struckOut.isEmpty()) {
      return reader.apply(row);
    }
    if (!mapping.has(Flag.SKIP_STRUCK)) {
      struck.add(grid.cell(row, Collections.min(struckOut)));
      return reader.apply(row);
    }
    return Collections.disjoint(struckOut, naming)
            && !struckOut.contains(mapping.column(ColumnRole.RELATION, grid))
        ? reader.apply(row.with(struckOut.stream().collect(toMap(column -> column, column -> ""))))
        : STRUCK;
  }

  /** As where another table begins below this one. */
  private boolean isAnotherHeader(Row row) {
    Predicate<String> isHeader =
        cell ->
            cell.isEmpty()
                || Headers.isDocumented(cell)
                || headers.contains(cell.toLowerCase(Locale.ROOT));
    if (headers.size() < 2
        || !row.cells().stream().allMatch(isHeader)
        || mapping.isConfirmed("second-table")) {
      return false;
    }
    Set<String> cells =
        row.filled().mapToObj(row::cell).map(StringUtils::toRootLowerCase).collect(toSet());
    return cells.equals(headers)
        || (cells.size() > 1 && cells.stream().allMatch(Headers::isDocumented));
  }

  /** A title or a remark is shorter than a row. */
  void watchAbove(Row row) {
    if (!row.isComment()
        && row.filled().count() >= Math.max(2, grid.header().filled().count() - 1)) {
      above.add(grid.cell(row, 0));
    }
  }

  private void watch(Row row, int column) {
    String cell = row.cell(column);
    if (cell.isEmpty()) {
      return;
    }
    if (cell.length() > longest) {
      throw InputRefusedException.of(
          grid.cell(row, column).error("this cell has " + InputLimit.TEXT_LENGTH.passed() + "."));
    }
    if (column > lastHeaded || ArrayUtils.contains(unnamed, column)) {
      unheaded.add(grid.cell(row, column));
    }
    if (text != null && grid.table() instanceof Delimited delimited) {
      text.watch(cell, () -> grid.cell(row, column));
      if (holdsRows(cell, delimited.separator(), row.cells().size())) {
        swallowing.add(grid.cell(row, column));
      }
    }
  }

  /** Two stray quotation marks, or ditto marks, make one cell of all that lies between them. */
  private static boolean holdsRows(String cell, char separator, int width) {
    return (cell.indexOf('\n') >= 0
            || cell.charAt(0) == separator
            || cell.charAt(cell.length() - 1) == separator)
        && StringUtils.countMatches(cell, separator)
            >= Math.max(1, StringUtils.countMatches(cell, '\n')) * Math.max(1, width - 1);
  }

  /** Nothing else is worth asking while it is open where cells end. */
  void askAboutQuotes(Questions questions, Row misquoted) {
    Noticed noticed = Noticed.at(grid.cell(misquoted, 0));
    Control.Option literal = quotes(Delimited.Quotes.LITERAL, LITERAL);
    Control.Option doubled = quotes(Delimited.Quotes.DOUBLED, "Drop the quotation marks");
    if (mapping.dialect().quotes() != null) {
      questions.ask(
          "quotes",
          Question.Weight.NO_READING,
          noticed,
          "a cell opens with a quotation mark that is never closed. Close it, or check that the"
              + " file is not cut off.",
          List.of());
    } else if (((Delimited) grid.table()).isSoundWith(Delimited.Quotes.BACKSLASH)) {
      questions.ask(
          "quotes",
          Question.Weight.NO_READING,
          noticed,
          "a quotation mark in this row has a backslash before it, where CSV doubles it.",
          quotes(Delimited.Quotes.BACKSLASH, "The backslash keeps it within the cell"),
          literal,
          doubled);
    } else {
      questions.ask(
          "quotes",
          Question.Weight.NO_READING,
          noticed,
          "a cell in this row opens with a quotation mark that is never closed, or is closed before"
              + " the cell ends. Check that the file is not cut off.",
          literal,
          doubled);
    }
  }

  private Control.Option quotes(Delimited.Quotes quotes, String label) {
    return table.option(
        quotes, label, before -> before.withDialect(dialect -> dialect.withQuotes(quotes)));
  }

  void ask(Questions questions) {
    if (text != null) {
      text.ask(questions, mapping);
    }
    if (mapping.dialect().quotes() == null) {
      questions.ask(
          "quotes",
          Question.Weight.PLAUSIBLE,
          swallowing,
          "this cell runs over several lines that look like rows. Stray quotation marks or ditto"
              + " marks may have joined them.",
          quotes(Delimited.Quotes.LITERAL, LITERAL),
          quotes(Delimited.Quotes.DOUBLED, "It is one cell"));
    }
    if (!merged.isEmpty()) {
      var ranges = new Noticed();
      merged.forEach(
          range ->
              ranges.add(
                  grid.cell(new Row(range.getFirstRow() + 1, List.of()), range.getFirstColumn())));
      questions.confirm(
          "merged-cells",
          Question.Weight.PROBABLY_WRONG,
          ranges,
          "the cells %s are merged, and only the first holds what they show."
              .formatted(merged.get(0).formatAsString()),
          "Each of them has that value");
    }
    questions.ask(
        "second-table",
        Question.Weight.NO_READING,
        otherHeaders,
        "this row looks like another header, so the rows below it may have other columns."
            + " Put them in a file of their own.",
        List.of(
            questions.control(
                "second-table",
                "Unless",
                List.of(questions.keep("second-table", "It is a row like any other")),
                "")));
    if (above.count() > 1) {
      questions.ask(
          "rows-above",
          Question.Weight.PROBABLY_WRONG,
          above,
          "this row is as full as the header, which was found in row %d. All above that is left out."
              .formatted(grid.top()),
          List.of(
              questions.control(
                  "rows-above",
                  "Unless you choose another header",
                  List.of(questions.keep("rows-above", "Leave them out")),
                  "")));
    }
    questions.ask(
        "comments",
        Question.Weight.PLAUSIBLE,
        comments,
        comments.quoted() + " may be a comment, and no item.",
        questions.list(TextList.SKIP, comments, "Leave it out"),
        questions.keep("comments", "It is an item"));
    questions.ask(
        "struck",
        Question.Weight.PROBABLY_WRONG,
        struck,
        struck.quoted() + " is struck out, wholly or in part, so it may no longer count.",
        questions.set(Flag.SKIP_STRUCK, "Leave out each such cell, or its row if it has a name"),
        questions.keep("struck", "It counts like the rest"));
    questions.ask(
        "hidden-rows",
        Question.Weight.PLAUSIBLE,
        hidden,
        "this row is hidden, by hand or by a filter. It was read like the rest.",
        questions.keep("hidden-rows", "Read hidden rows"),
        questions.set(Flag.SKIP_HIDDEN, "Leave them out"));
  }

  /** After the layout's own questions, since their answers may give these cells a header. */
  void askAboutUnheadedCells(Questions questions) {
    if (mapping.columns().stream().noneMatch(use -> use.column().in(grid) > lastHeaded)) {
      questions.confirm(
          "cells-without-header",
          Question.Weight.NO_READING,
          unheaded,
          "this cell has no header. Give its column one, or if a name was split at its separator,"
              + " put the name in double quotes.",
          "Leave such cells out");
    }
  }
}
