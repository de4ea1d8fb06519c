package dev.stemma.format.spreadsheet.table;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.Lazy;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedReader;

/** A CSV or TSV file, which is read anew each time and never held whole. */
public final class Delimited implements Table {
  /** R's write.table and many edge lists use a space. */
  public static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', ' ');

  private static final int SAMPLE_LENGTH = 1 << 20;

  private final InputFile file;
  private final char separator;
  private final Quotes quotes;
  private final Charset encoding;
  private final Supplier<List<Row>> sample = Lazy.of(this::readSample);

  /** What quotation marks do. */
  public enum Quotes {
    /** They enclose a cell, and are doubled within it. */
    DOUBLED,
    /** They enclose a cell, and have a backslash before them within it. */
    BACKSLASH,
    /** Nothing: they are part of the text. */
    LITERAL
  }

  public Delimited(InputFile file, char separator, Quotes quotes, Charset encoding) {
    this.file = file;
    this.separator = separator;
    this.quotes = quotes;
    this.encoding = encoding;
  }

  public Delimited with(char newSeparator, Quotes newQuotes, Charset newEncoding) {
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
        () -> new BoundedReader(file.reportingTo(bytes -> {}).roughText(encoding), SAMPLE_LENGTH),
        format(),
        row -> rows.add(row) && rows.size() < SAMPLE_ROWS);
    return rows;
  }

  @Override
  public void forEachRow(Consumer<Row> action) {
    parse(
            () -> file.text(encoding),
            format(),
            row -> {
              action.accept(row);
              return true;
            })
        .ifPresent(
            row -> {
              throw InputRefusedException.of(
                  new InputError(
                      place(row, 0),
                      "Row %d: a cell opens with a quotation mark that is never closed. Close it, or check that the file is not cut off."
                          .formatted(row.number())));
            });
  }

  /**
   * The first row in which a quoted cell is never closed, or goes on after it is. It has no cells.
   */
  public Optional<Row> firstMisquoted() {
    return parse(
        () -> file.reportingTo(bytes -> {}).roughText(encoding),
        format().builder().setTrailingData(false).get(),
        row -> true);
  }

  private CSVFormat format() {
    return CSVFormat.EXCEL
        .builder()
        .setDelimiter(separator)
        .setQuote(quotes == Quotes.LITERAL ? null : Character.valueOf('"'))
        .setEscape(quotes == Quotes.BACKSLASH ? Character.valueOf('\\') : null)
        .setLenientEof(false)
        .setTrailingData(true)
        .setIgnoreSurroundingSpaces(separator != ' ')
        .get();
  }

  /** Goes on while {@code action} gives true. Gives the row whose quotation marks stopped it. */
  private Optional<Row> parse(IOSupplier<Reader> text, CSVFormat format, Predicate<Row> action) {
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
      return Optional.empty();
    } catch (IOException | UncheckedIOException e) {
      IOException cause =
          e instanceof UncheckedIOException wrapper
              ? requireNonNull(wrapper.getCause())
              : (IOException) e;
      if (cause instanceof CSVException) {
        return Optional.of(new Row(number + 1, List.of()));
      }
      throw cause instanceof CharacterCodingException
          ? InputRefusedException.of(file.undecodable(encoding))
          : new UncheckedIOException(cause);
    }
  }
}
