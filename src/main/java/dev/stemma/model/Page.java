package dev.stemma.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A stretch of a longer list.
 *
 * @param total the length of the whole list
 */
public record Page<T>(List<T> items, long total, Window window) {
  /** Cuts a page out of a list that is already in memory. */
  public static <T> Page<T> of(List<T> all, Window window) {
    return new Page<>(
        all.stream().skip(window.offset()).limit(window.limit()).toList(), all.size(), window);
  }

  public <U> Page<U> map(Function<T, U> mapping) {
    return new Page<>(items.stream().map(mapping).toList(), total, window);
  }

  public Optional<Window> next() {
    long end = window.offset() + items.size();
    return end < total && !items.isEmpty()
        ? Optional.of(new Window(end, window.limit()))
        : Optional.empty();
  }

  public Optional<Window> previous() {
    return window.offset() == 0
        ? Optional.empty()
        : Optional.of(new Window(Math.max(0, window.offset() - window.limit()), window.limit()));
  }
}
