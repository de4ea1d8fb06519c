package dev.stemma.cli.terminal;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.RecordSummary;
import dev.stemma.util.Columns;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine;

/** Lays items out in aligned columns. */
public final class TextTable {
  public static final Columns<RecordSummary> RECORDS =
      new Columns<RecordSummary>()
          .add("KIND", RecordSummary::kind)
          .add("ID", RecordSummary::id)
          .add("SUBJECT", RecordSummary::subject)
          .add(
              "TITLE",
              record -> record.missing() ? "(missing)" : UserText.abbreviate(record.title(), 80));

  private TextTable() {}

  public static <T> void print(List<T> items, Columns<T> columns, Terminal terminal) {
    List<List<String>> rows = new ArrayList<>(List.of(columns.headings()));
    items.forEach(
        item -> rows.add(columns.cellsOf(item, "-").stream().map(UserText::printable).toList()));
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths, column -> rows.stream().mapToInt(row -> width(row.get(column))).max().orElse(0));
    terminal.heading(line(rows.get(0), widths));
    rows.stream().skip(1).forEach(row -> terminal.say(line(row, widths)));
  }

  private static String line(List<String> row, int[] widths) {
    return IntStream.range(0, widths.length)
        .mapToObj(column -> row.get(column) + " ".repeat(widths[column] - width(row.get(column))))
        .collect(joining("  "))
        .stripTrailing();
  }

  /**
   * Picocli's own table would take a user's {@code @|...|@} for markup, so only its measure is
   * used.
   */
  private static int width(String cell) {
    return CommandLine.Help.Ansi.OFF.text(cell.replace('@', ' ')).getCJKAdjustedLength();
  }
}
