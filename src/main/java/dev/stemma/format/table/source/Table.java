package dev.stemma.format.table.source;

import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.ss.util.CellReference;

/** A CSV file, a sheet of a workbook, or an array or object in JSON, without its empty rows. */
public sealed interface Table extends Source permits Delimited, JsonTable, Sheet {
  /** So many rows are enough to propose a mapping by. */
  int SAMPLE_ROWS = 200;

  /** Its first rows. */
  List<Row> sample();

  /** Throws an {@link InputRefusedException} if the file turns out to be damaged. */
  void forEachRow(Consumer<Row> action);

  default SourceLocation place(Row row, int column) {
    return new SourceLocation(file(), "", row.number(), column + 1);
  }

  /** How a message begins that is about one cell. */
  default String nameOf(Row row, int column) {
    return "Row %d, column %s".formatted(row.number(), letterOf(column));
  }

  static String letterOf(int column) {
    return CellReference.convertNumToColString(column);
  }
}
