package dev.stemma.format.table.guess;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.stemma.format.CandidateFile;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.table.bibliography.ReferenceList;
import dev.stemma.format.table.bibliography.References;
import dev.stemma.format.table.source.Delimited;
import dev.stemma.format.table.source.JsonTables;
import dev.stemma.format.table.source.Row;
import dev.stemma.format.table.source.Source;
import dev.stemma.format.table.source.Table;
import dev.stemma.format.table.source.Workbook;
import java.util.Comparator;
import java.util.List;

/** Opens a file as the tables or the list that it holds. */
final class Sources {
  private Sources() {}

  /**
   * Without the tables that are empty. With {@code asTables}, a list is not one if it can be a
   * table.
   */
  static List<Source> in(CandidateFile candidate, boolean asTables) {
    InputFile file = candidate.file();
    List<? extends Table> tables;
    if (Workbook.isOne(file)) {
      tables = Workbook.sheetsOf(file);
    } else if (References.areIn(candidate) && !(asTables && References.mayBeTable(candidate))) {
      return List.of(
          new ReferenceList(candidate, candidate.json().isJson() ? UTF_8 : file.encoding()));
    } else if (candidate.json().isJson()) {
      tables = JsonTables.in(file);
    } else if (candidate.start().isBlank() || isMarkup(candidate.start())) {
      return List.of();
    } else {
      tables = List.of(delimited(candidate));
    }
    return tables.stream()
        .filter(table -> !table.sample().isEmpty())
        .map(Source.class::cast)
        .toList();
  }

  /** Markdown's tables have bars for separators, and are part of some other text. */
  private static boolean isMarkup(String start) {
    return start.startsWith("<?xml") || start.matches("(?s).*\\n\\|[ :]*---.*");
  }

  /** Under the separator that gives a documented layout, or else rows of one length. */
  private static Delimited delimited(CandidateFile candidate) {
    // Prose has spaces too, but neither begins with a quoted word nor has so few in every line.
    List<String> lines =
        candidate
            .start()
            .lines()
            .filter(line -> !line.matches("[#%].*"))
            .limit(Table.SAMPLE_ROWS)
            .toList();
    boolean spaced =
        candidate.start().startsWith("\"")
            || (lines.size() > 2
                && lines.stream().allMatch(line -> line.matches("(\\S+( \\S+){1,2})? *")));
    record Tried(Delimited text, boolean documented, double evenness, long width) {}
    Comparator<Tried> best =
        Comparator.comparing(Tried::documented)
            .thenComparingDouble(Tried::evenness)
            .thenComparingLong(Tried::width);
    return Delimited.SEPARATORS.stream()
        .filter(separator -> separator != ' ' || spaced)
        .map(
            separator ->
                new Delimited(candidate.file(), separator, null, candidate.file().encoding()))
        .map(
            text -> {
              Guess guess = Guess.of(text);
              long width = guess.grid().header().filled().count();
              // Without a layout, a wider split is no better: names have commas more often than
              // tabs.
              return new Tried(
                  text,
                  guess.isDocumented() && width > 1,
                  evenness(text),
                  guess.isDocumented() ? width : 0);
            })
        .reduce((one, next) -> best.compare(next, one) > 0 ? next : one)
        .orElseThrow()
        .text();
  }

  /**
   * The share of its first rows that have the commonest number of cells, if that is two or more.
   */
  static double evenness(Delimited text) {
    List<Row> rows = text.sample().stream().filter(row -> !row.isComment()).toList();
    return rows.stream()
        .filter(row -> row.cells().size() > 1)
        .collect(groupingBy(row -> row.cells().size(), counting()))
        .values()
        .stream()
        .mapToDouble(count -> (double) count / rows.size())
        .max()
        .orElse(0);
  }
}
