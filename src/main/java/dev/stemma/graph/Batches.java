package dev.stemma.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Gathers rows into batches that each suit one transaction, apart for each label or link type. */
public final class Batches<T> {
  /** Long texts fill a batch before its count does. */
  private static final long CHARACTERS = 4 << 20;

  private final BiConsumer<String, List<T>> receiver;
  private final Map<String, List<T>> filling = new TreeMap<>();
  private final Map<String, Long> characters = new HashMap<>();

  public Batches(BiConsumer<String, List<T>> receiver) {
    this.receiver = receiver;
  }

  /** {@code properties} are those of the node or link that the row will make. */
  public void add(String name, T row, Map<?, ?> properties) {
    List<T> batch = filling.computeIfAbsent(name, key -> new ArrayList<>());
    batch.add(row);
    long length =
        characters.merge(
            name,
            properties.get("body") instanceof String body ? (long) body.length() : 0L,
            Long::sum);
    if (batch.size() >= Graph.BATCH_SIZE || length >= CHARACTERS) {
      filling.remove(name);
      characters.remove(name);
      receiver.accept(name, batch);
    }
  }

  /** Passes on the batches that are not full. */
  public void flush() {
    filling.forEach(receiver);
    filling.clear();
    characters.clear();
  }
}
