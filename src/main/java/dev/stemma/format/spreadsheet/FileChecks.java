package dev.stemma.format.spreadsheet;

import dev.stemma.format.input.InputFile;
import dev.stemma.format.mapping.Setting;
import dev.stemma.format.spreadsheet.table.Delimited;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.format.spreadsheet.table.Sheet;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.util.CellRangeAddress;

/**
 * Asks about what would change a table's very cells: its quotation marks, encoding and merged
 * cells.
 */
final class FileChecks {
  private static final List<String> ENCODINGS =
      List.of(
          "windows-1252",
          "windows-1250",
          "windows-1251",
          "x-MacRoman",
          "Shift_JIS",
          "GB18030",
          "EUC-KR");
  private static final char[] CONTROLS = {0, 1, 2, 3, 4, 5, 6, 7};
  private static final String LITERAL = "Quotation marks are part of the text";

  private final TableMapping mapping;
  private final Questions questions;
  private final NoticedCells swallowing = new NoticedCells();
  private final NoticedCells controls = new NoticedCells();
  private final long longest = InputLimit.TEXT_LENGTH.value();

  FileChecks(TableMapping mapping, Questions questions) {
    this.mapping = mapping;
    this.questions = questions;
  }

  /** The grid to read, or none while its quotation marks leave open where cells end. */
  Optional<Grid> before(Grid grid) {
    if (grid.table() instanceof Sheet sheet) {
      return Optional.of(unmerged(grid, sheet));
    }
    if (grid.table() instanceof Delimited text) {
      if (text.encoding().equals(InputFile.WINDOWS_1252) && !mapping.has("encoding")) {
        questions.add(
            "encoding",
            Question.Weight.PLAUSIBLE,
            SourceLocation.startOf(text.file()),
            "This file is not Unicode, and was read as Windows-1252. If letters look wrong, choose"
                + " its encoding, or save it as CSV UTF-8.",
            List.of(
                questions.setting(
                    "encoding",
                    "Its encoding",
                    ENCODINGS.stream().map(name -> questions.set("encoding", name, name)).toList(),
                    "")));
      }
      if (!mapping.has("quotes") && isMisquoted(text)) {
        return Optional.empty();
      }
    }
    return Optional.of(grid);
  }

  private boolean isMisquoted(Delimited text) {
    Optional<Row> misquoted = text.firstMisquoted();
    misquoted.ifPresent(
        row -> {
          Setting.Choice literal = questions.set("quotes", "literal", LITERAL);
          Setting.Choice doubled = questions.set("quotes", "doubled", "Drop the quotation marks");
          if (text.with(text.separator(), Delimited.Quotes.BACKSLASH, text.encoding())
              .firstMisquoted()
              .isEmpty()) {
            questions.ask(
                "quotes",
                Question.Weight.NO_READING,
                NoticedCells.at(row, 0),
                "a quotation mark in this row has a backslash before it, where CSV doubles it.",
                questions.set("quotes", "backslash", "The backslash keeps it within the cell"),
                literal,
                doubled);
          } else {
            questions.ask(
                "quotes",
                Question.Weight.NO_READING,
                NoticedCells.at(row, 0),
                "a cell in this row opens with a quotation mark that is never closed, or is closed"
                    + " before the cell ends. Check that the file is not cut off.",
                literal,
                doubled);
          }
        });
    return misquoted.isPresent();
  }

  /**
   * Only the first of such cells has the value that all of them show. A merged note does no harm.
   */
  private Grid unmerged(Grid grid, Sheet sheet) {
    int names = mapping.is(Layout.MATRIX) ? grid.column(mapping.get("id")) : Integer.MAX_VALUE;
    List<CellRangeAddress> ranges =
        sheet.merged().stream()
            .filter(
                range ->
                    range.getFirstRow() >= grid.header().number()
                        && (range.getLastRow() > range.getFirstRow()
                            || range.getFirstColumn() > names))
            .toList();
    if (ranges.isEmpty()) {
      return grid;
    }
    var merged = new NoticedCells();
    ranges.forEach(
        range -> merged.add(new Row(range.getFirstRow() + 1, List.of()), range.getFirstColumn()));
    questions.confirm(
        "merged-cells",
        Question.Weight.PROBABLY_WRONG,
        merged,
        "the cells %s are merged, and only the first holds what they show."
            .formatted(ranges.get(0).formatAsString()),
        "Each of them has that value");
    return new Grid(sheet.unmerged(ranges), grid.header().number());
  }

  void watch(Grid grid, Row row) {
    for (int column = 0; column < row.cells().size(); column++) {
      String cell = row.cell(column);
      if (cell.length() > longest) {
        throw InputRefusedException.of(
            grid.table()
                .error(row, column, "this cell has " + InputLimit.TEXT_LENGTH.passed() + "."));
      } else if (grid.table() instanceof Delimited && !StringUtils.containsNone(cell, CONTROLS)) {
        controls.add(row, column, "");
      } else if (grid.table() instanceof Delimited text
          && holdsRows(cell, text.separator(), row.cells().size())) {
        swallowing.add(row, column);
      }
    }
  }

  /** Two stray quotation marks, or ditto marks, make one cell of all that lies between them. */
  private static boolean holdsRows(String cell, char separator, int width) {
    boolean spans =
        cell.indexOf('\n') >= 0 || (!cell.isEmpty() && cell.charAt(cell.length() - 1) == separator);
    return spans
        && StringUtils.countMatches(cell, separator)
            >= Math.max(1, StringUtils.countMatches(cell, '\n')) * Math.max(1, width - 1);
  }

  void after() {
    questions.confirm(
        "control-characters",
        Question.Weight.PROBABLY_WRONG,
        controls,
        "this cell holds a control character, which text does not. The file may be damaged.",
        "It is part of the text");
    if (!mapping.has("quotes")) {
      questions.ask(
          "quotes",
          Question.Weight.PLAUSIBLE,
          swallowing,
          "this cell runs over several lines that look like rows. Stray quotation marks or ditto"
              + " marks may have joined them.",
          questions.set("quotes", "literal", LITERAL),
          questions.set("quotes", "doubled", "It is one cell"));
    }
  }
}
