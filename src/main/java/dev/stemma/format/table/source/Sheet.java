package dev.stemma.format.table.source;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * One sheet of a workbook. Its rows have been unpacked to disk.
 *
 * @param filled the merged ranges in which each cell has the value shown, and not only the first
 */
public record Sheet(InputFile workbook, Unpacked content, List<CellRangeAddress> filled)
    implements Table {
  /**
   * What was found in it.
   *
   * @param uncalculated the first formula that has no saved result
   */
  record Unpacked(
      String name,
      boolean hidden,
      RowFile rows,
      List<CellRangeAddress> merged,
      BitSet hiddenColumns,
      @Nullable CellReference uncalculated) {}

  @Override
  public String file() {
    return workbook.name();
  }

  @Override
  public String name() {
    return content.name();
  }

  public boolean isHidden() {
    return content.hidden();
  }

  public boolean hides(int column) {
    return content.hiddenColumns().get(column);
  }

  /** From the top down. */
  public List<CellRangeAddress> merged() {
    return content.merged();
  }

  public Sheet filling(List<CellRangeAddress> ranges) {
    return new Sheet(workbook, content, ranges);
  }

  @Override
  public List<Row> sample() {
    List<Row> rows = new ArrayList<>();
    content.rows().read(SAMPLE_ROWS, share -> {}, filledIn(rows::add));
    return rows;
  }

  @Override
  public void forEachRow(Consumer<Row> action) {
    CellReference formula = content.uncalculated();
    if (formula != null) {
      throw InputRefusedException.of(
          new TableCell(this, new Row(formula.getRow() + 1, List.of()), formula.getCol())
              .error(
                  "this formula has never been worked out. Open the workbook in a spreadsheet"
                      + " program, and save it."));
    }
    long size = Uncheck.apply(Files::size, workbook.path());
    content
        .rows()
        .read(
            Integer.MAX_VALUE,
            share -> workbook.onRead().accept((long) (share * size)),
            filledIn(action));
  }

  private Consumer<Row> filledIn(Consumer<Row> action) {
    if (filled.isEmpty()) {
      return action;
    }
    Deque<CellRangeAddress> ahead = new ArrayDeque<>(filled);
    Map<CellRangeAddress, String> open = new HashMap<>();
    return row -> {
      int index = row.number() - 1;
      while (!ahead.isEmpty() && ahead.getFirst().getFirstRow() <= index) {
        CellRangeAddress range = ahead.removeFirst();
        open.put(range, range.getFirstRow() == index ? row.cell(range.getFirstColumn()) : "");
      }
      open.keySet().removeIf(range -> range.getLastRow() < index);
      Map<Integer, String> shown = new HashMap<>();
      open.forEach(
          (range, text) ->
              IntStream.rangeClosed(range.getFirstColumn(), range.getLastColumn())
                  .filter(column -> !text.equals(row.cell(column)))
                  .forEach(column -> shown.put(column, text)));
      action.accept(shown.isEmpty() ? row : row.with(shown));
    };
  }

  @Override
  public SourceLocation place(Row row, int column) {
    return new SourceLocation(file(), "", row.number(), column + 1).child(name());
  }

  @Override
  public String nameOf(Row row, int column) {
    return "Sheet %s, row %d, column %s"
        .formatted(UserText.quote(name()), row.number(), Table.letterOf(column));
  }
}
