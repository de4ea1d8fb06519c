package dev.stemma.format.spreadsheet.table;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/**
 * Gathers a sheet's rows. It is asked to format each number just before it is given the cell, and
 * so learns what that holds.
 */
final class WorkbookCells extends DataFormatter
    implements XSSFSheetXMLHandler.SheetContentsHandler {
  /** Excel saves only the number of these formats, and POI does not know them. */
  private static final List<Integer> EAST_ASIAN_DATES =
      List.of(27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58);

  private static final Pattern LITERALS = Pattern.compile("\\[[^]]*]|\"[^\"]*\"|\\\\.");
  private static final Pattern YEAR_OR_ERA = Pattern.compile("yy|e+\\P{Alpha}*m");

  private final List<Row> rows = new ArrayList<>();
  private final int rowLimit;
  private final boolean from1904;
  private final List<String> cells = new ArrayList<>();
  private final Map<Integer, String> stored = new HashMap<>();

  /** The only way to stop a SAX parser. */
  private static final class Enough extends RuntimeException {}

  private @Nullable String nextStored;

  WorkbookCells(int rowLimit, boolean from1904) {
    super(Locale.US);
    this.rowLimit = rowLimit;
    this.from1904 = from1904;
  }

  static void addEastAsianDates(StylesTable styles) {
    EAST_ASIAN_DATES.stream()
        .map(Integer::shortValue)
        .filter(index -> styles.getNumberFormatAt(index) == null)
        .forEach(index -> styles.putNumberFormat(index, "yyyy-mm-dd"));
  }

  List<Row> read(XMLReader parser, InputStream xml) throws IOException, SAXException {
    try {
      parser.parse(new InputSource(xml));
    } catch (Enough e) {
      // The rows that were asked for are there.
    }
    return rows;
  }

  @Override
  public String formatRawCellContents(double value, int formatIndex, String format) {
    String codes = LITERALS.matcher(format).replaceAll("").toLowerCase(Locale.ROOT);
    boolean knownDate = DateUtil.isADateFormat(formatIndex, format);
    if ((knownDate || YEAR_OR_ERA.matcher(codes).find()) && DateUtil.isValidExcelDate(value)) {
      // A cell that shows only a month says no more than that.
      nextStored =
          DateUtil.getLocalDateTime(value, from1904)
              .toLocalDate()
              .toString()
              .substring(0, codes.contains("d") ? 10 : codes.contains("m") ? 7 : 4);
      return knownDate ? formatRawCellContents(value, formatIndex, format, from1904) : nextStored;
    }
    if (value == Math.rint(value) && (codes.equals("general") || codes.contains("e+"))) {
      // A long number would be rounded for a narrow column, and two ids might become one.
      return digitsOf(value);
    }
    nextStored = value == 0 || value == 1 ? digitsOf(value) : null;
    return formatRawCellContents(value, formatIndex, format, from1904);
  }

  static String digitsOf(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  @Override
  public void startRow(int index) {
    cells.clear();
    stored.clear();
  }

  @Override
  public void cell(
      @Nullable String reference, @Nullable String shown, @Nullable XSSFComment comment) {
    int column = reference == null ? cells.size() : new CellReference(reference).getCol();
    while (cells.size() < column) {
      cells.add("");
    }
    if (nextStored != null) {
      stored.put(cells.size(), nextStored);
      nextStored = null;
    }
    cells.add(Row.clean(requireNonNullElse(shown, "")));
  }

  @Override
  public void endRow(int index) {
    var row = new Row(index + 1, List.copyOf(cells), Map.copyOf(stored), Map.of(), null);
    if (!row.isEmpty()) {
      rows.add(row);
    }
    if (rows.size() >= rowLimit) {
      throw new Enough();
    }
  }
}
