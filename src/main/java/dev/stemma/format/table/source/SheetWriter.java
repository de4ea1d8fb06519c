package dev.stemma.format.table.source;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputLimit;
import dev.stemma.model.InputRefusedException;
import dev.stemma.util.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/** Takes the cells of a workbook as its reader meets them, and holds no more than a row. */
final class SheetWriter implements Closeable {
  /** The most that any spreadsheet program has. */
  static final int MOST_COLUMNS = 16_384;

  private final InputFile workbook;
  private final FSDirectory folder;
  private final List<Sheet.Unpacked> sheets = new ArrayList<>();
  private final long mostBytes = InputLimit.UNPACKED_BYTES.value();
  private long bytes;

  SheetWriter(InputFile workbook) throws IOException {
    this.workbook = workbook;
    // Beside the import's private copy, so that it goes when that does.
    folder = new NIOFSDirectory(Files.createTempDirectory(workbook.path().getParent(), "sheets"));
  }

  Directory folder() {
    return folder;
  }

  List<Sheet.Unpacked> sheets() {
    return sheets;
  }

  OneSheet begin(String name, boolean hidden) throws IOException {
    return new OneSheet(name, hidden);
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }

  /** Rows and columns are counted from 0. */
  final class OneSheet implements Closeable {
    private final String name;
    private final boolean hidden;
    private final IndexOutput out;
    private final List<CellRangeAddress> merged = new ArrayList<>();
    private final BitSet hiddenColumns = new BitSet();
    private final List<String> cells = new ArrayList<>();
    private final Map<Integer, String> stored = new HashMap<>();
    private final Set<Integer> struck = new HashSet<>();
    private @Nullable CellReference uncalculated;
    private int count;

    private OneSheet(String name, boolean hidden) throws IOException {
      this.name = name;
      this.hidden = hidden;
      out = folder.createTempOutput("rows", "", IOContext.DEFAULT);
    }

    void cell(int column, CellText text) {
      String shown = Row.clean(text.shown());
      if (shown.isEmpty() && text.stored() == null) {
        return;
      }
      Objects.checkIndex(column, MOST_COLUMNS);
      while (cells.size() <= column) {
        cells.add("");
      }
      cells.set(column, shown);
      if (text.stored() != null) {
        stored.put(column, text.stored());
      }
      if (text.struck()) {
        struck.add(column);
      }
    }

    /** The cells since the last call are those of this row, and of so many in all. */
    void endRow(int index, int times, boolean isHidden) throws IOException {
      Cancellation.check();
      var look = new Row.Look(isHidden, struck);
      for (int copy = 1; copy <= times && !cells.isEmpty(); copy++) {
        RowFile.write(
            new Row(Math.addExact(index, copy), cells, stored, Map.of(), look, null), out);
        count++;
        if (bytes + out.getFilePointer() > mostBytes) {
          throw InputRefusedException.of(
              workbook.name(),
              "Unpacked, its cells come to " + InputLimit.UNPACKED_BYTES.passed() + ".");
        }
      }
      cells.clear();
      stored.clear();
      struck.clear();
    }

    void merge(CellRangeAddress range) {
      Objects.checkIndex(range.getLastColumn(), MOST_COLUMNS);
      merged.add(range);
    }

    void hideColumns(int first, int end) {
      hiddenColumns.set(Math.min(first, MOST_COLUMNS), Math.min(end, MOST_COLUMNS));
    }

    void formulaWithoutResult(int row, int column) {
      uncalculated = requireNonNullElse(uncalculated, new CellReference(row, column));
    }

    @Override
    public void close() throws IOException {
      long own = out.getFilePointer();
      bytes += own;
      out.close();
      merged.sort(Comparator.comparingInt(CellRangeAddress::getFirstRow));
      var rows =
          new RowFile(folder.getDirectory(), out.getName(), count, () -> (double) own / bytes);
      sheets.add(new Sheet.Unpacked(name, hidden, rows, merged, hiddenColumns, uncalculated));
    }
  }
}
