package dev.stemma.format.table.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.NIOFSDirectory;

/**
 * A sheet's rows on disk. A workbook tells which cells are merged only after the last row, and its
 * XML takes several times as long to read again as this does.
 *
 * @param share how much of its workbook it is, from 0 to 1
 */
record RowFile(Path folder, String name, int count, DoubleSupplier share) {
  private static final int ROWS_PER_REPORT = 500;

  static void write(Row row, IndexOutput out) throws IOException {
    out.writeVInt(row.number());
    out.writeByte((byte) (row.look().hidden() ? 1 : 0));
    out.writeVInt(row.cells().size());
    for (String cell : row.cells()) {
      out.writeString(cell);
    }
    out.writeVInt(row.stored().size());
    for (Map.Entry<Integer, String> stored : row.stored().entrySet()) {
      out.writeVInt(stored.getKey());
      out.writeString(stored.getValue());
    }
    out.writeVInt(row.look().struck().size());
    for (int column : row.look().struck()) {
      out.writeVInt(column);
    }
  }

  /** {@code onRead} is told of each stretch that was read, as a share of the workbook. */
  void read(int most, DoubleConsumer onRead, Consumer<Row> action) {
    try (Directory directory = new NIOFSDirectory(folder);
        IndexInput in = directory.openInput(name, IOContext.DEFAULT)) {
      for (int done = 1; done <= Math.min(most, count); done++) {
        action.accept(read(in));
        if (done % ROWS_PER_REPORT == 0) {
          onRead.accept(share.getAsDouble() * ROWS_PER_REPORT / count);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Row read(IndexInput in) throws IOException {
    int number = in.readVInt();
    boolean hidden = in.readByte() != 0;
    var cells = new String[in.readVInt()];
    for (int column = 0; column < cells.length; column++) {
      cells[column] = in.readString();
    }
    Map<Integer, String> stored = new HashMap<>();
    for (int left = in.readVInt(); left > 0; left--) {
      stored.put(in.readVInt(), in.readString());
    }
    Set<Integer> struck = new HashSet<>();
    for (int left = in.readVInt(); left > 0; left--) {
      struck.add(in.readVInt());
    }
    return new Row(
        number, Arrays.asList(cells), stored, Map.of(), new Row.Look(hidden, struck), null);
  }
}
