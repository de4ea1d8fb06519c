package dev.stemma.export;

import dev.stemma.model.Caveat;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * CSV that is safe to open in a spreadsheet. Its last column has the caveats, in the first row, and
 * a table with nothing else to say has a row for them: an empty file would pass for an all-clear.
 */
final class CsvTable implements AutoCloseable {
  /** A spreadsheet runs such a cell as a formula, even after leading blanks. */
  private static final Pattern FORMULA = Pattern.compile("^[\\s\\p{Z}]*[=+\\-@＝＋－＠]|^[\\t\\r]");

  private final CSVPrinter csv;
  private final int columns;
  private String untold;

  CsvTable(Writer out, List<Caveat> caveats, String... headings) throws IOException {
    csv = open(out);
    columns = headings.length;
    untold = Caveat.inShort(caveats);
    print(csv, Stream.concat(Stream.of(headings), Stream.of("caveats")));
  }

  /** Without a byte-order mark, Excel takes UTF-8 for the local code page. */
  static CSVPrinter open(Writer out) throws IOException {
    out.write('\ufeff');
    return CSVFormat.RFC4180.print(out);
  }

  static void print(CSVPrinter csv, Stream<?> cells) {
    Uncheck.run(() -> csv.printRecord(cells.map(CsvTable::inert).toList()));
  }

  void add(@Nullable Object... cells) {
    print(csv, Stream.concat(Stream.of(cells), Stream.of(untold)));
    untold = "";
  }

  /** Leaves the writer open. */
  @Override
  public void close() {
    if (!untold.isEmpty()) {
      add(new Object[columns]);
    }
  }

  private static String inert(@Nullable Object cell) {
    String text =
        cell instanceof Optional<?> optional
            ? optional.map(String::valueOf).orElse("")
            : Objects.toString(cell, "");
    return FORMULA.matcher(text).find() ? "'" + text : text;
  }
}
