package dev.stemma.format.table.source;

import dev.stemma.format.input.InputFile;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Enums;
import dev.stemma.util.Lazy;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedReader;
import org.jspecify.annotations.Nullable;

/** A CSV or TSV file, which is read anew each time and never held whole. */
public final class Delimited implements Table {
  /** R's write.table and many edge lists use a space. */
  public static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', ' ');

  private static final int SAMPLE_LENGTH = 1 << 20;

  private final InputFile file;
  private final char separator;
  private final @Nullable Quotes quotes;
  private final Charset encoding;
  private final Supplier<List<Row>> sample = Lazy.of(this::readSample);

  /** What quotation marks do. */
  public enum Quotes {
    /** They enclose a cell, and are doubled within it. */
    DOUBLED,
    /** They enclose a cell, and have a backslash before them within it. */
    BACKSLASH,
    /** Nothing: they are part of the text. */
    LITERAL;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /** A quoted cell is never closed, or goes on after it is, so no one can tell where cells end. */
  public static final class Misquoted extends RuntimeException {
    private final int row;

    Misquoted(int row) {
      this.row = row;
    }

    public Row row() {
      return new Row(row, List.of());
    }
  }

  /** Without a word on its {@code quotes}, it must keep strictly to the rules of CSV. */
  public Delimited(InputFile file, char separator, @Nullable Quotes quotes, Charset encoding) {
    this.file = file;
    this.separator = separator;
    this.quotes = quotes;
    this.encoding = encoding;
  }

  public Delimited with(char newSeparator, @Nullable Quotes newQuotes, Charset newEncoding) {
    return newSeparator == separator && newQuotes == quotes && newEncoding.equals(encoding)
        ? this
        : new Delimited(file, newSeparator, newQuotes, newEncoding);
  }

  public char separator() {
    return separator;
  }

  public Charset encoding() {
    return encoding;
  }

  @Override
  public String file() {
    return file.name();
  }

  @Override
  public String name() {
    return "";
  }

  @Override
  public List<Row> sample() {
    return sample.get();
  }

  private List<Row> readSample() {
    List<Row> rows = new ArrayList<>();
    parse(
        () -> new BoundedReader(unwatched(), SAMPLE_LENGTH),
        format(quotes, true),
        row -> rows.add(row) && rows.size() < SAMPLE_ROWS);
    return rows;
  }

  /** Throws {@link Misquoted}. A byte that spells no character is read as U+FFFD. */
  @Override
  public void forEachRow(Consumer<Row> action) {
    parse(
            () -> file.roughText(encoding),
            format(quotes, quotes != null),
            row -> {
              action.accept(row);
              return true;
            })
        .ifPresent(
            row -> {
              throw new Misquoted(row);
            });
  }

  /** Whether every quoted cell ends where it should, if its quotation marks are read so. */
  public boolean isSoundWith(Quotes tried) {
    return parse(this::unwatched, format(tried, false), row -> true).isEmpty();
  }

  private Reader unwatched() throws IOException {
    return file.reportingTo(bytes -> Cancellation.check()).roughText(encoding);
  }

  private CSVFormat format(@Nullable Quotes used, boolean lenient) {
    return CSVFormat.EXCEL
        .builder()
        .setDelimiter(separator)
        .setQuote(used == Quotes.LITERAL ? null : Character.valueOf('"'))
        .setEscape(used == Quotes.BACKSLASH ? Character.valueOf('\\') : null)
        .setLenientEof(false)
        .setTrailingData(lenient)
        .setIgnoreSurroundingSpaces(separator != ' ')
        .get();
  }

  /** Goes on while {@code action} gives true. Gives the row whose quotation marks stopped it. */
  private static OptionalInt parse(
      IOSupplier<Reader> text, CSVFormat format, Predicate<Row> action) {
    int number = 0;
    try (Reader reader = text.get();
        CSVParser parser = format.parse(reader)) {
      for (CSVRecord record : parser) {
        String[] cells = record.values();
        Arrays.setAll(cells, column -> Row.clean(cells[column]));
        var row = new Row(++number, Arrays.asList(cells));
        // Excel's hint at the separator is no row.
        if (!row.isEmpty()
            && !(number == 1 && row.cell(0).matches("sep=.?"))
            && !action.test(row)) {
          break;
        }
      }
      return OptionalInt.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        return OptionalInt.of(number + 1);
      }
      throw e;
    }
  }
}
