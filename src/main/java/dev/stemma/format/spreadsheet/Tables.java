package dev.stemma.format.spreadsheet;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.spreadsheet.reference.References;
import dev.stemma.format.spreadsheet.table.Delimited;
import dev.stemma.format.spreadsheet.table.JsonTables;
import dev.stemma.format.spreadsheet.table.OpenDocument;
import dev.stemma.format.spreadsheet.table.ReferenceList;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.format.spreadsheet.table.Workbook;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/** Opens a file as the tables that it holds. */
final class Tables {
  /** Without a layout, a wider split is no better: names have commas more often than tabs. */
  private static final Comparator<Guess> BEST_SEPARATED =
      Comparator.comparing(Guess::confidence)
          .thenComparingLong(
              guess ->
                  guess.confidence() == Guess.Confidence.NONE
                      ? (guess.isTabular() ? 3 : Math.min(2, guess.grid().columns().count()))
                      : guess.grid().header().filled().count());

  private Tables() {}

  /**
   * A guess at each table that is not empty. With {@code whole} false, only their first rows can be
   * relied on.
   */
  static List<Guess> in(CandidateFile candidate, boolean whole) {
    InputFile file = candidate.file();
    List<? extends Table> tables;
    if (Workbook.isOne(file)) {
      tables = Workbook.read(file, whole ? Integer.MAX_VALUE : Table.SAMPLE_ROWS);
    } else if (OpenDocument.isOne(file)) {
      tables = OpenDocument.read(file);
    } else if (candidate.json().isJson()) {
      tables = JsonTables.in(file);
    } else if (References.areIn(candidate)) {
      tables = List.of(new ReferenceList(file.name(), References.in(candidate)));
    } else if (candidate.start().isBlank() || isMarkdown(candidate)) {
      return List.of();
    } else {
      return List.of(
          delimited(candidate, whole ? Uncheck.get(file::officeEncoding) : file.unicode()));
    }
    return tables.stream().filter(table -> !table.sample().isEmpty()).map(Guess::of).toList();
  }

  /** Its tables have bars for separators, and are part of some other text. */
  private static boolean isMarkdown(CandidateFile candidate) {
    return candidate.start().matches("(?s).*\\n\\|[ :]*---.*");
  }

  /** Under the separator that makes the most sense of it. */
  private static Guess delimited(CandidateFile candidate, Charset encoding) {
    Function<Character, Guess> under =
        separator ->
            Guess.of(
                new Delimited(candidate.file(), separator, Delimited.Quotes.DOUBLED, encoding));
    Guess best =
        Delimited.SEPARATORS.stream()
            .filter(separator -> separator != ' ')
            .map(under)
            .reduce((one, next) -> BEST_SEPARATED.compare(next, one) > 0 ? next : one)
            .orElseThrow();
    // Prose has spaces too, but neither begins with a quoted word nor has so few in every line.
    boolean spaced =
        candidate.start().startsWith("\"")
            || (candidate.start().lines().count() > 2
                && candidate
                    .start()
                    .lines()
                    .limit(Table.SAMPLE_ROWS)
                    .allMatch(line -> line.matches("(\\S+( \\S+){1,2})? *")));
    if (best.confidence() != Guess.Confidence.NONE || !spaced) {
      return best;
    }
    Guess other = under.apply(' ');
    return other.confidence() != Guess.Confidence.NONE || best.grid().columns().count() < 2
        ? other
        : best;
  }

  /** "links.csv", or "book.xlsx, Links". */
  static String titleOf(Table table) {
    return table.name().isEmpty() ? table.file() : table.file() + ", " + table.name();
  }
}
