package dev.stemma.util;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Keeps large results within a share of the heap, and drops the least recently used first.
 *
 * <p>The latest one stays even if it alone is larger. Caffeine's own bound would turn it away, and
 * every request would then work it out again.
 */
public final class MemoryCache<K, V> {
  private static final Set<MemoryCache<?, ?>> ALL =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final Cache<K, V> kept =
      Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(30)).softValues().build();
  private final long mostBytes;
  private final ToLongFunction<V> bytes;

  MemoryCache(long mostBytes, ToLongFunction<V> bytes) {
    this.mostBytes = mostBytes;
    this.bytes = bytes;
  }

  /** With one {@code parts}th of the heap. {@code bytes} estimates what a value takes. */
  public static <K, V> MemoryCache<K, V> ofHeapOver(int parts, ToLongFunction<V> bytes) {
    var cache = new MemoryCache<K, V>(Runtime.getRuntime().maxMemory() / parts, bytes);
    ALL.add(cache);
    return cache;
  }

  /** For work that needs the room more. */
  public static void emptyAll() {
    ALL.forEach(cache -> cache.kept.invalidateAll());
  }

  public V get(K key, Supplier<V> work) {
    return find(key)
        .orElseGet(
            () -> {
              V value = kept.get(key, absent -> Cancellation.ignoring(work));
              makeRoomFor(key);
              return value;
            });
  }

  public Optional<V> find(K key) {
    return Optional.ofNullable(kept.getIfPresent(key));
  }

  public void put(K key, V value) {
    kept.put(key, value);
    makeRoomFor(key);
  }

  public void forget(Predicate<K> keys) {
    kept.asMap().keySet().removeIf(keys);
  }

  private void makeRoomFor(K latest) {
    Map<K, V> oldestFirst =
        kept.policy().expireAfterAccess().orElseThrow().oldest(Integer.MAX_VALUE);
    long total = oldestFirst.values().stream().mapToLong(bytes).sum();
    for (Map.Entry<K, V> entry : oldestFirst.entrySet()) {
      if (total > mostBytes && !entry.getKey().equals(latest)) {
        kept.invalidate(entry.getKey());
        total -= bytes.applyAsLong(entry.getValue());
      }
    }
  }
}
