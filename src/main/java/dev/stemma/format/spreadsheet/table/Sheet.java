package dev.stemma.format.spreadsheet.table;

import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * One sheet of a workbook.
 *
 * @param uncalculated the first formula that has no saved result
 */
public record Sheet(
    String file,
    String name,
    List<Row> rows,
    List<CellRangeAddress> merged,
    boolean hidden,
    @Nullable CellReference uncalculated)
    implements Table {
  @Override
  public List<Row> sample() {
    return rows.subList(0, Math.min(SAMPLE_ROWS, rows.size()));
  }

  @Override
  public void forEachRow(Consumer<Row> action) {
    if (uncalculated != null) {
      throw InputRefusedException.of(
          error(
              new Row(uncalculated.getRow() + 1, List.of()),
              uncalculated.getCol(),
              "this formula has never been worked out. Open the workbook in a spreadsheet program,"
                  + " and save it."));
    }
    rows.forEach(action);
  }

  @Override
  public SourceLocation place(Row row, int column) {
    return new SourceLocation(file, "", row.number(), column + 1).child(name);
  }

  @Override
  public String nameOf(Row row, int column) {
    return "Sheet %s, row %d, column %s"
        .formatted(UserText.quote(name), row.number(), Table.letterOf(column));
  }

  /** With the value that merged cells show in each of them. Only the first holds it. */
  public Sheet unmerged(List<CellRangeAddress> ranges) {
    NavigableMap<Integer, Row> byIndex = new TreeMap<>();
    rows.forEach(row -> byIndex.put(row.number() - 1, row));
    for (CellRangeAddress range : ranges) {
      Row first = byIndex.get(range.getFirstRow());
      String shown = first == null ? "" : first.cell(range.getFirstColumn());
      byIndex
          .subMap(range.getFirstRow(), true, range.getLastRow(), true)
          .replaceAll((index, row) -> filled(row, range, shown));
    }
    return new Sheet(file, name, List.copyOf(byIndex.values()), List.of(), hidden, uncalculated);
  }

  private static Row filled(Row row, CellRangeAddress range, String shown) {
    List<String> cells =
        IntStream.range(0, Math.max(row.cells().size(), range.getLastColumn() + 1))
            .mapToObj(column -> range.containsColumn(column) ? shown : row.cell(column))
            .toList();
    return new Row(row.number(), cells, row.stored(), row.lists(), null);
  }
}
