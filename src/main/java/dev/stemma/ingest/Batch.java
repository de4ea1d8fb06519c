package dev.stemma.ingest;

import dev.stemma.graph.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Rows that are being gathered for one transaction. */
final class Batch<T> {
  /** Long texts fill a batch before its count does. */
  private static final long CHARACTERS = 4 << 20;

  private final List<T> rows = new ArrayList<>();
  private long characters;

  /** {@code properties} are those of the node or link that the row will make. */
  void add(T row, Map<?, ?> properties) {
    rows.add(row);
    characters += properties.get("body") instanceof String body ? body.length() : 0;
  }

  boolean isFull() {
    return rows.size() >= Graph.BATCH_SIZE || characters >= CHARACTERS;
  }

  List<T> rows() {
    return rows;
  }
}
