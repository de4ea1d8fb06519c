package dev.stemma.format.spreadsheet;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cells in which one thing was noticed: how many, where the first is, and what some of them
 * say.
 */
final class NoticedCells {
  private static final int MOST_VALUES = 50;

  private final Set<String> values = new LinkedHashSet<>();
  private @Nullable Row first;
  private int column;
  private long count;

  static NoticedCells at(Row row, int column) {
    var cells = new NoticedCells();
    cells.add(row, column);
    return cells;
  }

  void add(Row row, int column) {
    add(row, column, row.cell(column));
  }

  void add(Row row, int column, String value) {
    if (count++ == 0) {
      first = row;
      this.column = column;
    }
    if (values.size() < MOST_VALUES) {
      values.add(value);
    }
  }

  boolean isEmpty() {
    return count == 0;
  }

  long count() {
    return count;
  }

  Row row() {
    return requireNonNull(first);
  }

  int column() {
    return column;
  }

  Set<String> values() {
    return values;
  }

  /** The first value, or nothing. */
  String quoted() {
    return values.stream().findFirst().map(UserText::quote).orElse("");
  }

  String allQuoted() {
    return English.some(values.stream().map(UserText::quote).toList(), 5);
  }
}
