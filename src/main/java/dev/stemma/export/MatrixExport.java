package dev.stemma.export;

import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.model.Caveat;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Ref;
import dev.stemma.reviews.Overlap;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.xssf.streaming.SXSSFRow;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/**
 * An overlap's citation matrix: a row for each origin, and a column for each member. Stemma and
 * ccaR read it.
 */
final class MatrixExport {
  static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  private static final SpreadsheetVersion EXCEL = SpreadsheetVersion.EXCEL2007;

  /** Excel would read {@code _x0041_} as A, unless its first underscore is itself written so. */
  private static final Pattern LIKE_AN_ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private static final int NAME_WIDTH = 40 * 256;

  private final Overlap overlap;
  private final Function<Ref, String> names;
  private final List<String> headings;

  MatrixExport(Overlap overlap, OverlapScope.Unit unit, OverlapNames names) {
    Overlap.Area area = overlap.area();
    long cells = (long) area.members() * area.origins();
    if (cells > InputLimit.EXPORT_ROWS.value()
        || area.members() >= EXCEL.getMaxColumns()
        || area.origins() >= EXCEL.getMaxRows()) {
      throw Problem.badRequest(
          "A matrix of %s and %s is too large for a spreadsheet. Choose fewer columns."
              .formatted(
                  English.count(area.origins(), "row"), English.count(area.members(), "column")));
    }
    this.overlap = overlap;
    this.names = names;
    // The corner is the one cell that no reader of a matrix takes for a review or a study.
    String corner =
        (unit == OverlapScope.Unit.PAPERS ? "Primary paper" : "Primary study")
            + (overlap.caveats().isEmpty() ? "" : " (" + Caveat.inShort(overlap.caveats()) + ")");
    headings =
        Stream.concat(Stream.of(corner), overlap.members().stream().map(this.names)).toList();
  }

  void csv(Writer out) throws IOException {
    CSVPrinter csv = CsvTable.open(out);
    CsvTable.print(csv, headings.stream());
    overlap.matrix().forEach(line -> CsvTable.print(csv, cellsOf(line, "NA").stream()));
  }

  /** With an item sheet, if any row has a title. */
  void workbook(OutputStream out, Function<Ref, String> titles) throws IOException {
    try (var book = new SXSSFWorkbook()) {
      book.setCompressTempFiles(true);
      // For ccaR's read_excel, only an empty cell is missing.
      List<String> header = new ArrayList<>(headings);
      if (overlap.area().notApplicable() > 0) {
        header.set(0, header.get(0) + ", " + MappedFormat.EMPTY_IS_TOO_LATE);
      }
      addSheet(book, "Matrix", header, overlap.matrix().map(line -> cellsOf(line, "")));
      List<Ref> titled =
          overlap.origins().stream().filter(origin -> !titles.apply(origin).isEmpty()).toList();
      if (!titled.isEmpty()) {
        addSheet(
            book,
            "Titles",
            List.of("id", "label"),
            titled.stream().map(origin -> List.of(names.apply(origin), titles.apply(origin))));
      }
      book.write(CloseShieldOutputStream.wrap(out));
    }
  }

  private List<?> cellsOf(Overlap.Line line, String tooLate) {
    return Stream.concat(
            Stream.of(names.apply(line.origin())),
            line.marks().stream()
                .<Object>map(
                    mark ->
                        switch (mark) {
                          case INCLUDED -> 1;
                          case NOT_INCLUDED -> 0;
                          case TOO_LATE -> tooLate;
                        }))
        .toList();
  }

  private static void addSheet(
      SXSSFWorkbook book, String name, List<String> header, Stream<List<?>> rows) {
    SXSSFSheet sheet = book.createSheet(name);
    sheet.createFreezePane(1, 1);
    sheet.setColumnWidth(0, NAME_WIDTH);
    fill(sheet.createRow(0), header);
    rows.forEach(cells -> fill(sheet.createRow(sheet.getLastRowNum() + 1), cells));
  }

  private static void fill(SXSSFRow row, List<?> cells) {
    for (int column = 0; column < cells.size(); column++) {
      if (cells.get(column) instanceof Integer number) {
        row.createCell(column).setCellValue(number.doubleValue());
      } else if (!cells.get(column).equals("")) {
        row.createCell(column)
            .setCellValue(
                StringUtils.abbreviate(
                    LIKE_AN_ESCAPE.matcher(cells.get(column).toString()).replaceAll("_x005F_"),
                    EXCEL.getMaxTextLength()));
      }
    }
  }
}
