package dev.stemma.util;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A stretch of a longer list.
 *
 * @param total the length of the whole list
 */
public record Page<T>(List<T> items, long total, PageRequest window) {
  /** Cuts a page out of a list that is already in memory. */
  public static <T> Page<T> of(List<T> all, PageRequest window) {
    return new Page<>(
        all.stream().skip(window.offset()).limit(window.limit()).toList(), all.size(), window);
  }

  public <U> Page<U> map(Function<T, U> mapping) {
    return new Page<>(items.stream().map(mapping).toList(), total, window);
  }

  public Optional<PageRequest> next() {
    long end = window.offset() + items.size();
    return end < total && !items.isEmpty()
        ? Optional.of(new PageRequest(end, window.limit()))
        : Optional.empty();
  }

  public Optional<PageRequest> previous() {
    return window.offset() == 0
        ? Optional.empty()
        : Optional.of(
            new PageRequest(Math.max(0, window.offset() - window.limit()), window.limit()));
  }
}
