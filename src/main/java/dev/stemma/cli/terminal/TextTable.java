package dev.stemma.cli.terminal;

import static java.util.stream.Collectors.joining;

import dev.stemma.model.RecordSummary;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Rows of text in aligned columns. */
public final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();

  public TextTable(String... headings) {
    rows.add(List.of(headings));
  }

  public static TextTable ofRecords(List<RecordSummary> records) {
    var table = new TextTable("KIND", "ID", "SUBJECT", "TITLE");
    records.forEach(
        record ->
            table.add(
                record.kind(),
                record.id(),
                record.subject(),
                record.missing() ? "(missing)" : TextUtils.abbreviate(record.title(), 80)));
    return table;
  }

  public void add(@Nullable Object... cells) {
    rows.add(
        Stream.of(cells).map(cell -> TextUtils.printable(Objects.toString(cell, "-"))).toList());
  }

  public void print(Terminal terminal) {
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
