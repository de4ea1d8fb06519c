package dev.stemma.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.testing.Uploaded;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.xssf.streaming.SXSSFRow;
import org.apache.poi.xssf.streaming.SXSSFSheet;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;

/** Previews of the same rows as CSV, .xlsx and .ods. */
final class WorkbookTrial {
  private static final String ODS = "application/vnd.oasis.opendocument.spreadsheet";

  private WorkbookTrial() {}

  static void run(int rows, Scorecard scorecard) throws IOException {
    double text = 0;
    for (String type : List.of("csv", "xlsx", "ods")) {
      double seconds = preview(type, rows);
      text = type.equals("csv") ? seconds : text;
      scorecard.limit("preview of ." + type, seconds, "as CSV", text, type.equals("csv") ? 2 : 8);
      scorecard.growth(
          "preview of ." + type + ", ten times the rows", preview(type, 10 * rows), seconds, "s");
    }
  }

  private static double preview(String type, int rows) throws IOException {
    var bytes = new ByteArrayOutputStream();
    IntFunction<List<String>> cells =
        row ->
            row == 0
                ? List.of("who", "whom", "note")
                : List.of("Paper " + row, "Paper " + row / 3, "Seen on day " + row % 365);
    switch (type) {
      case "xlsx" -> xlsx(rows, cells, bytes);
      case "ods" -> ods(rows, cells, bytes);
      default ->
          IntStream.rangeClosed(0, rows)
              .forEach(
                  row ->
                      bytes.writeBytes(
                          (String.join(",", cells.apply(row)) + "\n").getBytes(UTF_8)));
    }
    return DoubleStream.generate(
            () ->
                Trial.seconds(
                    () -> {
                      try (ImportTempFiles spool =
                          Uploaded.spool(Map.of("links." + type, bytes.toByteArray()))) {
                        new ImportFiles(spool).preview(List.of());
                      }
                    }))
        .limit(3)
        .min()
        .orElseThrow();
  }

  /** With shared texts, as Excel saves them. */
  private static void xlsx(int rows, IntFunction<List<String>> cells, OutputStream out)
      throws IOException {
    try (var book = new SXSSFWorkbook(null, 100, false, true)) {
      SXSSFSheet sheet = book.createSheet();
      for (int row = 0; row <= rows; row++) {
        SXSSFRow written = sheet.createRow(row);
        cells
            .apply(row)
            .forEach(
                cell -> written.createCell(written.getPhysicalNumberOfCells()).setCellValue(cell));
      }
      book.write(out);
    }
  }

  private static void ods(int rows, IntFunction<List<String>> cells, OutputStream out)
      throws IOException {
    var zip = new ZipOutputStream(out);
    try (Writer text = new BufferedWriter(new OutputStreamWriter(zip, UTF_8))) {
      zip.putNextEntry(new ZipEntry("mimetype"));
      zip.write(ODS.getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("content.xml"));
      text.write(
          "<office:document-content"
              + Stream.of("office", "table", "text")
                  .map(
                      name ->
                          " xmlns:%1$s='urn:oasis:names:tc:opendocument:xmlns:%1$s:1.0'"
                              .formatted(name))
                  .collect(joining()));
      text.write("><office:body><office:spreadsheet><table:table table:name='Links'>");
      for (int row = 0; row <= rows; row++) {
        text.write(
            cells.apply(row).stream()
                .map(
                    cell ->
                        "<table:table-cell office:value-type='string'><text:p>"
                            + cell
                            + "</text:p></table:table-cell>")
                .collect(joining("", "<table:table-row>", "</table:table-row>")));
      }
      text.write("</table:table></office:spreadsheet></office:body></office:document-content>");
    }
  }
}
