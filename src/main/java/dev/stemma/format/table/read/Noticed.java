package dev.stemma.format.table.read;

import static java.util.Objects.requireNonNull;

import dev.stemma.format.table.source.Spot;
import dev.stemma.format.table.source.TableCell;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places at which one thing was noticed: how many, the first, and what some of them say. */
final class Noticed {
  private static final int MOST_VALUES = 50;

  private final Set<String> values = new LinkedHashSet<>();
  private @Nullable Spot first;
  private long count;

  static Noticed at(TableCell cell) {
    var noticed = new Noticed();
    noticed.add(cell);
    return noticed;
  }

  void add(TableCell cell) {
    add(cell, cell.text());
  }

  void add(Spot spot, String value) {
    if (count++ == 0) {
      first = spot;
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

  Spot first() {
    return requireNonNull(first);
  }

  /** Of the first, or -1 if that is no cell. */
  int column() {
    return first instanceof TableCell cell ? cell.column() : -1;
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
