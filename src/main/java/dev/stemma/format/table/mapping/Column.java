package dev.stemma.format.table.mapping;

import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.Row;
import dev.stemma.util.UserText;
import java.util.Collections;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * How a mapping names a column: by its header, a JSON Pointer, or its number from 1.
 *
 * @param isNumber false if it was written as text, which may be a header though it has only digits
 */
public record Column(String text, boolean isNumber) {
  /** The names of a matrix that has none. */
  public static final Column NONE = numbered(0);

  public static Column numbered(int number) {
    return new Column(String.valueOf(number), true);
  }

  /** By its header, if that tells it from the others. */
  public static Column of(Grid grid, int column) {
    String name = grid.header().cell(column);
    return grid.isJson()
            || (!name.isEmpty() && Collections.frequency(grid.header().cells(), name) == 1)
        ? new Column(name, false)
        : numbered(column + 1);
  }

  /** Its index from 0, or -1 if the grid lacks it. */
  public int in(Grid grid) {
    String clean = Row.clean(text);
    int exact = grid.header().cells().indexOf(clean);
    int headed = isNumber ? -1 : exact >= 0 ? exact : grid.headed(UserText.word(clean));
    int number = NumberUtils.toInt(clean);
    return headed >= 0 || number > grid.columns().count() ? headed : Math.max(-1, number - 1);
  }
}
