package dev.stemma.util;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A stretch of a longer list.
 *
 * @param total the length of the whole list
 */
public record Page<T>(List<T> items, long total, PageRequest pageRequest) {
  /** Cuts a page out of a list that is already in memory. */
  public static <T> Page<T> of(List<T> all, PageRequest pageRequest) {
    return new Page<>(
        all.stream().skip(pageRequest.offset()).limit(pageRequest.limit()).toList(),
        all.size(),
        pageRequest);
  }

  public <U> Page<U> map(Function<T, U> mapping) {
    return new Page<>(items.stream().map(mapping).toList(), total, pageRequest);
  }

  public Optional<PageRequest> next() {
    long end = pageRequest.offset() + items.size();
    return end < total && !items.isEmpty()
        ? Optional.of(new PageRequest(end, pageRequest.limit()))
        : Optional.empty();
  }

  public Optional<PageRequest> previous() {
    return pageRequest.offset() == 0
        ? Optional.empty()
        : Optional.of(
            new PageRequest(
                Math.max(0, pageRequest.offset() - pageRequest.limit()), pageRequest.limit()));
  }
}
