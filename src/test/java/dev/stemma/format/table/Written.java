package dev.stemma.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.github.miachm.sods.SpreadSheet;
import dev.stemma.format.RecordSink;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.mapping.Answer;
import dev.stemma.format.mapping.MappedFormat;
import dev.stemma.format.mapping.Preview;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Bearing;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.testing.Uploaded;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.xssf.usermodel.XSSFRow;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Tables as files, and what Stemma makes of files, without a database. */
final class Written {
  private Written() {}

  static byte[] delimited(List<List<String>> rows, CSVFormat format) {
    return rows.stream()
        .map(row -> format.format(row.toArray()))
        .collect(joining("\n"))
        .getBytes(UTF_8);
  }

  static byte[] xlsx(List<List<String>> rows) {
    return xlsx(rows, sheet -> {});
  }

  static byte[] xlsx(List<List<String>> rows, Consumer<XSSFSheet> change) {
    var bytes = new ByteArrayOutputStream();
    try (var book = new XSSFWorkbook()) {
      XSSFSheet sheet = book.createSheet();
      for (List<String> cells : rows) {
        XSSFRow row = sheet.createRow(sheet.getLastRowNum() + 1);
        IntStream.range(0, cells.size())
            .forEach(column -> row.createCell(column).setCellValue(cells.get(column)));
      }
      change.accept(sheet);
      book.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static byte[] ods(List<List<String>> rows) {
    return ods(rows, sheet -> {});
  }

  static byte[] ods(List<List<String>> rows, Consumer<com.github.miachm.sods.Sheet> change) {
    var sheet = new com.github.miachm.sods.Sheet("Data", rows.size(), rows.get(0).size());
    sheet.getDataRange().setValues(rows.stream().flatMap(List::stream).toArray());
    change.accept(sheet);
    var book = new SpreadSheet();
    book.appendSheet(sheet);
    var bytes = new ByteArrayOutputStream();
    Uncheck.run(() -> book.save(bytes));
    return bytes.toByteArray();
  }

  /** Rows divided by slashes, and cells by commas. */
  static List<List<String>> rows(String text) {
    return Stream.of(text.split("/", -1)).map(row -> List.of(row.split(",", -1))).toList();
  }

  static Preview preview(Map<String, byte[]> files, List<Answer> answers) {
    try (ImportTempFiles spool = Uploaded.spool(files)) {
      return new ImportFiles(spool).preview(answers);
    }
  }

  /** Each link as "from > to", or with "supports" or "contradicts" or "mentions" for the arrow. */
  static Set<String> links(Map<String, byte[]> files) {
    Set<String> links = new TreeSet<>();
    var sink =
        (RecordSink)
            Proxy.newProxyInstance(
                RecordSink.class.getClassLoader(),
                new Class<?>[] {RecordSink.class},
                (self, method, arguments) -> {
                  if (arguments[0] instanceof ParsedRecord record
                      && !record.id().equals("overview")) {
                    for (Link link : record.links()) {
                      Object arrow =
                          link.properties()
                              .getOrDefault(
                                  Bearing.PROPERTY,
                                  link.type() == LinkType.REFERS_TO ? "mentions" : ">");
                      links.add(record.id() + " " + arrow + " " + link.targetId());
                    }
                  }
                  return null;
                });
    try (ImportTempFiles spool = Uploaded.spool(files)) {
      new ImportFiles(spool).read(sink, new InputErrors(), Progress.SILENT);
    } catch (InputRefusedException refusal) {
      throw new AssertionError(refusal.errors().toString(), refusal);
    }
    return links;
  }

  /** Under the mapping that a preview shows. */
  static Set<String> links(Map<String, byte[]> files, Preview preview) {
    Map<String, byte[]> mapped = new HashMap<>(files);
    mapped.put(MappedFormat.MAPPING_FILE, preview.mapping().toString().getBytes(UTF_8));
    return links(mapped);
  }
}
