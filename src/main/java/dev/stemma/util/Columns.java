package dev.stemma.util;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of a table, each with its heading and the way to its cell in a row. */
public final class Columns<T> {
  private final List<String> headings = new ArrayList<>();
  private final List<Function<T, @Nullable Object>> cells = new ArrayList<>();

  @CanIgnoreReturnValue
  public Columns<T> add(String heading, Function<T, @Nullable Object> cell) {
    headings.add(heading);
    cells.add(cell);
    return this;
  }

  public List<String> headings() {
    return headings;
  }

  /** {@code absent} stands for a null. */
  public List<String> cellsOf(T row, String absent) {
    return cells.stream().map(cell -> Objects.toString(cell.apply(row), absent)).toList();
  }
}
