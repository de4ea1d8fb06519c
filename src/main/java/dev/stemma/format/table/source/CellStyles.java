package dev.stemma.format.table.source;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.jspecify.annotations.Nullable;

/** How an .xlsx file shows its cells. */
final class CellStyles {
  /** Excel saves only the number of these formats, and POI does not know them. */
  private static final Set<Integer> EAST_ASIAN_DATES =
      Set.of(27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58);

  private static final Pattern LITERALS = Pattern.compile("\\[[^]]*]|\"[^\"]*\"|\\\\.");
  private static final Pattern YEAR_OR_ERA = Pattern.compile("yy|e+\\P{Alpha}*m");

  private final @Nullable StylesTable table;
  private final boolean from1904;
  private final DataFormatter formatter = new DataFormatter(Locale.US);
  private final Map<Integer, Style> styles = new HashMap<>();

  /** {@code codes} are those of its number format, without its literal text. */
  private record Style(int index, String format, String codes, boolean struck) {}

  CellStyles(@Nullable StylesTable table, boolean from1904) {
    this.table = table;
    this.from1904 = from1904;
  }

  private Style style(int number) {
    return styles.computeIfAbsent(
        number,
        key -> {
          XSSFCellStyle style = table == null ? null : table.getStyleAt(number);
          int index = style == null ? 0 : style.getDataFormat();
          String own = style == null ? null : style.getDataFormatString();
          String format =
              EAST_ASIAN_DATES.contains(index) && (own == null || own.startsWith("reserved"))
                  ? "yyyy-mm-dd"
                  : requireNonNullElse(own, "General");
          return new Style(
              index,
              format,
              LITERALS.matcher(format).replaceAll("").toLowerCase(Locale.ROOT),
              style != null && style.getFont().getStrikeout());
        });
  }

  boolean isStruck(int number) {
    return style(number).struck();
  }

  CellText show(double value, int number) {
    Style style = style(number);
    String codes = style.codes();
    if (value == Math.rint(value) && (codes.equals("general") || codes.contains("e+"))) {
      return CellText.of(value);
    }
    String shown = formatter.formatRawCellContents(value, style.index(), style.format(), from1904);
    boolean knownDate = DateUtil.isADateFormat(style.index(), style.format());
    if ((knownDate || YEAR_OR_ERA.matcher(codes).find()) && DateUtil.isValidExcelDate(value)) {
      // A cell that shows only a month says no more than that.
      String iso =
          DateUtil.getLocalDateTime(value, from1904)
              .toLocalDate()
              .toString()
              .substring(0, codes.contains("d") ? 10 : codes.contains("m") ? 7 : 4);
      return new CellText(knownDate ? shown : iso, iso, false);
    }
    String digits = CellText.of(value).shown();
    boolean rounded =
        value != Math.rint(value) && !shown.contains(digits) && !codes.equals("general");
    return new CellText(shown, value == 0 || value == 1 || rounded ? digits : null, false);
  }
}
