package dev.stemma.format.spreadsheet;

import dev.stemma.format.InputFile;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BoundedReader;
import org.apache.commons.lang3.StringUtils;

/** Reads CSV and TSV. The separator is the one under which the file has a layout that we know. */
final class Delimited {
  /** R's write.table uses a space. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', ' ');

  private Delimited() {}

  /** Empty if no separator gives a layout. */
  static Optional<Sheet> read(InputFile file, int rowLimit) {
    Optional<Character> separator = Optional.empty();
    long widest = 0;
    for (char candidate : SEPARATORS) {
      Optional<Layout> layout = Layout.of(parse(file, candidate, Layout.ROWS_NEEDED, true));
      long width = layout.map(found -> found.header().filled().count()).orElse(0L);
      if (width > widest && (candidate != ' ' || (separator.isEmpty() && isQuoted(file)))) {
        widest = width;
        separator = Optional.of(candidate);
      }
    }
    return separator.map(found -> parse(file, found, rowLimit, rowLimit <= Layout.ROWS_NEEDED));
  }

  /** Its first rows, under whichever of the usual separators splits them most. */
  static Sheet glance(InputFile file) {
    return Stream.of('\t', ';', ',')
        .map(separator -> parse(file, separator, Layout.ROWS_NEEDED, true))
        .max(
            Comparator.comparingInt(
                sheet -> sheet.rows().stream().mapToInt(row -> row.cells().size()).sum()))
        .orElseThrow();
  }

  /** Prose has spaces too, but does not begin with a quoted word. */
  private static boolean isQuoted(InputFile file) {
    try (Reader text = file.roughText()) {
      return text.read() == '"';
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * {@code roughly} is for recognising: it passes over bad bytes, and stops quietly at an input
   * error.
   */
  private static Sheet parse(InputFile file, char separator, int rowLimit, boolean roughly) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setLenientEof(false)
            .setTrailingData(true)
            .setIgnoreSurroundingSpaces(separator != ' ')
            .get();
    List<Sheet.Row> rows = new ArrayList<>();
    int number = 0;
    try (Reader text =
            roughly
                ? new BoundedReader(file.reportingTo(bytes -> {}).roughText(), 1 << 20)
                : file.officeText();
        CSVParser parser = format.parse(text)) {
      for (Iterator<CSVRecord> records = parser.iterator();
          rows.size() < rowLimit && records.hasNext(); ) {
        var row =
            new Sheet.Row(++number, records.next().stream().map(Sheet::clean).toList(), Map.of());
        // Excel's hint at the separator is no row.
        if (row.filled().findAny().isPresent() && !(number == 1 && row.cell(0).matches("sep=.?"))) {
          rows.add(row);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      Throwable cause = e instanceof UncheckedIOException ? e.getCause() : e;
      if (!roughly) {
        throw new InputRefusedException(
            List.of(
                cause instanceof CharacterCodingException
                    ? file.undecodable()
                    : new InputError(
                        new SourceLocation(file.name(), "", number + 1, 1),
                        "Row %d: a cell opens with a quotation mark that is never closed. Close it, or check that the file is not cut off."
                            .formatted(number + 1))),
            false);
      }
    }
    return new Sheet(file.name(), "", withRowNames(rows), List.of(), false);
  }

  /** R's write.table gives its row names no header, so that the header is one cell short. */
  private static List<Sheet.Row> withRowNames(List<Sheet.Row> rows) {
    if (rows.size() < 2) {
      return rows;
    }
    Sheet.Row header = rows.get(0);
    List<Sheet.Row> data = rows.subList(1, rows.size());
    boolean oneShort =
        header.filled().count() == header.cells().size()
            && data.stream().allMatch(row -> row.cells().size() == header.cells().size() + 1);
    boolean numbered = data.stream().allMatch(row -> StringUtils.isNumeric(row.cell(0)));
    boolean marked =
        data.stream()
            .allMatch(
                row ->
                    MatrixCell.of(row.word(1)).isPresent()
                        && !row.cell(header.cells().size()).isEmpty());
    if (oneShort
        && (numbered || marked)
        && data.stream().anyMatch(row -> !row.cell(header.cells().size()).isEmpty())) {
      rows.set(
          0,
          new Sheet.Row(
              header.number(),
              Stream.concat(Stream.of(""), header.cells().stream()).toList(),
              Map.of()));
    }
    return rows;
  }
}
