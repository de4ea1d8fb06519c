package dev.stemma.format.spreadsheet.table;

import dev.stemma.model.InputError;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.ss.util.CellReference;

/**
 * A CSV file, a sheet of a workbook, a list of references, or an array or object in JSON. Its empty
 * rows are left out.
 */
public sealed interface Table permits Delimited, JsonTable, ReferenceList, Sheet {
  /** So many rows are enough to propose a mapping by. */
  int SAMPLE_ROWS = 200;

  String file();

  /** A sheet's name or a JSON Pointer. Empty if the table is the whole file. */
  String name();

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

  default InputError error(Row row, int column, String message) {
    return new InputError(place(row, column), nameOf(row, column) + ": " + message);
  }

  static String letterOf(int column) {
    return CellReference.convertNumToColString(column);
  }
}
