package dev.stemma.format.spreadsheet;

import dev.stemma.format.InputErrors;
import dev.stemma.model.InputError;
import dev.stemma.model.InputLimit;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.TextUtils;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;

/**
 * A CSV file, or one sheet of a workbook, without its empty rows.
 *
 * @param name empty for a CSV file
 */
record Sheet(
    String file, String name, List<Row> rows, List<CellRangeAddress> merged, boolean hidden) {
  /**
   * Cells as they are shown, trimmed, with columns counted from 0.
   *
   * @param number as the spreadsheet has it
   * @param dates in ISO form, for the cells that a workbook holds as dates
   */
  record Row(int number, List<String> cells, Map<Integer, String> dates) {
    String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** A cell as headers and marks are compared. */
    String word(int column) {
      return Sheet.word(cell(column));
    }

    IntStream filled() {
      return IntStream.range(0, cells.size()).filter(column -> !cells.get(column).isEmpty());
    }

    /** R writes NA for an empty cell, and a formula that failed gives #N/A or the like. */
    String unlessNa(int column) {
      return NOT_AVAILABLE.matcher(cell(column)).matches() ? "" : cell(column);
    }
  }

  /** A hyphen beside anything but letters may be a minus, or part of a range. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile("_|(?<=\\p{L})-(?=\\p{L})");

  private static final Pattern NOT_AVAILABLE = Pattern.compile("NA|(ERROR:)?#(N/A|[A-Z/0]+[!?])");
  private static final String BLANKS = " \t\r\n\u00a0\u2007\u2009\u202f\u3000\u200b\ufeff";

  /** A cell as a name: trimmed, and the same however its accents and line ends were typed. */
  static String clean(String cell) {
    String trimmed = StringUtils.strip(cell, BLANKS);
    return Normalizer.normalize(
        trimmed.indexOf('\r') < 0 ? trimmed : trimmed.replaceAll("\\r\\n?", "\n"),
        Normalizer.Form.NFC);
  }

  static String word(String cell) {
    String lower = cell.toLowerCase(Locale.ROOT);
    return cell.length() == 1
        ? lower
        : StringUtils.normalizeSpace(BETWEEN_WORDS.matcher(lower).replaceAll(" "));
  }

  void refuseLongCells(InputErrors errors) {
    long longest = InputLimit.TEXT_LENGTH.value();
    rows.forEach(
        row ->
            row.filled()
                .filter(column -> row.cell(column).length() > longest)
                .forEach(
                    column ->
                        errors.add(
                            error(
                                row,
                                column,
                                "this cell has " + InputLimit.TEXT_LENGTH.passed() + "."))));
  }

  SourceLocation place(Row row, int column) {
    return new SourceLocation(
        file,
        name.isEmpty() ? "" : new SourceLocation(file, "", 1, 1).child(name).pointer(),
        row.number(),
        column + 1);
  }

  /** An input error that begins by naming its cell as a spreadsheet does. */
  InputError error(Row row, int column, String message) {
    return new InputError(
        place(row, column),
        "%s %d, column %s: %s"
            .formatted(
                name.isEmpty() ? "Row" : "Sheet " + TextUtils.quote(name) + ", row",
                row.number(),
                CellReference.convertNumToColString(column),
                message));
  }
}
