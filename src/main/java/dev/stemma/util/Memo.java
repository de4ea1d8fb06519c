package dev.stemma.util;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps what has been worked out from something that never changes, for as long as that is kept.
 */
public final class Memo {
  private final Map<Object, Lazy<Object>> values = new ConcurrentHashMap<>();

  @SuppressWarnings("unchecked") // Each key has one sort of work.
  public <T> T get(Object key, Supplier<T> work) {
    return (T) values.computeIfAbsent(key, absent -> new Lazy<>()).get(work::get);
  }
}
