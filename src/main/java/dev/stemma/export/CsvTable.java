package dev.stemma.export;

import dev.stemma.model.Caveat;
import dev.stemma.util.Columns;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.Writer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.Uncheck;

/**
 * CSV that is safe to open in a spreadsheet. Its last column has the caveats, in the first row, and
 * a table with nothing else to say has a row for them: an empty file would pass for an all-clear.
 */
final class CsvTable {
  /** A spreadsheet runs such a cell as a formula, even after leading blanks. */
  private static final Pattern FORMULA = Pattern.compile("^[\\s\\p{Z}]*[=+\\-@＝＋－＠]|^[\\t\\r]");

  /** A table is often printed, and these would steer the terminal. */
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t\\n\\r]]");

  /** Excel would split a longer cell across rows. */
  private static final int CELL_CHARACTERS = 32_000;

  private CsvTable() {}

  /** {@code rows} streams them. The writer is left open. */
  static <T> void write(
      Writer out, List<Caveat> caveats, Columns<T> columns, Consumer<Consumer<T>> rows)
      throws IOException {
    CSVPrinter csv = open(out);
    var untold = new AtomicReference<>(Caveat.inShort(caveats));
    Consumer<List<String>> line =
        cells -> print(csv, Stream.concat(cells.stream(), Stream.of(untold.getAndSet(""))));
    print(csv, Stream.concat(columns.headings().stream(), Stream.of("caveats")));
    rows.accept(row -> line.accept(columns.cellsOf(row, "")));
    if (!"".equals(untold.get())) {
      line.accept(Collections.nCopies(columns.headings().size(), ""));
    }
  }

  /** Without a byte-order mark, Excel takes UTF-8 for the local code page. */
  static CSVPrinter open(Writer out) throws IOException {
    out.write('\ufeff');
    return CSVFormat.RFC4180.print(out);
  }

  static void print(CSVPrinter csv, Stream<?> cells) {
    Uncheck.run(() -> csv.printRecord(cells.map(CsvTable::inert).toList()));
  }

  private static String inert(Object cell) {
    String text =
        CONTROL
            .matcher(cell.toString())
            .replaceAll(found -> Matcher.quoteReplacement(UserText.printable(found.group())));
    return FORMULA.matcher(text).find() ? "'" + text : text;
  }

  /** As many as fit, and how many more there are. */
  static String inOneCell(List<?> items) {
    int fitting = 0;
    for (int length = 0; fitting < items.size() && length < CELL_CHARACTERS; fitting++) {
      length += items.get(fitting).toString().length() + 2;
    }
    return English.some(items, fitting);
  }
}
