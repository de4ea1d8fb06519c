package dev.stemma.format.table.source;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a workbook has in a cell.
 *
 * @param stored what it holds behind what it shows: a date in ISO form, 0 or 1, or the digits that
 *     are rounded away
 */
record CellText(String shown, @Nullable String stored, boolean struck) {
  static final CellText EMPTY = of("");

  static CellText of(String shown) {
    return new CellText(shown, null, false);
  }

  /** With all its digits. Rounded for a narrow column, two ids might become one. */
  static CellText of(double number) {
    return of(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }

  /** Spreadsheet programs write midnight where a date has no time. */
  static CellText ofDate(String iso) {
    return of(iso.replaceFirst("T00:00(:00(\\.0+)?)?Z?$", ""));
  }

  CellText struckIf(boolean isStruck) {
    return isStruck ? new CellText(shown, stored, true) : this;
  }
}
