package dev.stemma.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Lazy;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * All that is kept in memory of published snapshots, within one budget. A <em>part</em> is of a
 * whole snapshot, such as its links or its search index. An <em>answer</em> is about some of its
 * records.
 *
 * <p>Past the budget, the snapshots that were used longest ago go first, and then the answers. The
 * parts of the latest stay even if they alone are larger: every request would have to load them
 * again.
 */
public final class SnapshotCache {
  private static final Set<SnapshotCache> ALL =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private final Snapshots snapshots;
  private final long budget;
  private final Cache<Snapshot.Edition, Loaded> loaded =
      Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(30)).softValues().build();

  /** One sort of part or answer. {@code bytes} estimates what a value takes. */
  public record Sort<T>(String name, ToLongFunction<T> bytes) {}

  private record Part(Object version, Lazy<Object> value, AtomicLong bytes) {}

  private static final class Loaded {
    final Map<Sort<?>, Part> parts = new ConcurrentHashMap<>();
    final Map<List<Object>, Lazy<Object>> answers = new ConcurrentHashMap<>();
    final AtomicLong answerBytes = new AtomicLong();

    long bytes() {
      return answerBytes.get()
          + parts.values().stream().mapToLong(part -> part.bytes().get()).sum();
    }

    void dropAnswers() {
      answers.clear();
      answerBytes.set(0);
    }
  }

  public SnapshotCache(Snapshots snapshots, long budget) {
    this.snapshots = snapshots;
    this.budget = budget;
    ALL.add(this);
  }

  /** For work that needs the heap more. */
  public static void emptyAll() {
    ALL.forEach(cache -> cache.loaded.invalidateAll());
  }

  public void forget(Snapshot snapshot) {
    loaded.asMap().keySet().removeIf(edition -> edition.key().equals(snapshot.key()));
  }

  /** Fails if the snapshot was deleted while it was read, since the part may then not be whole. */
  @CanIgnoreReturnValue
  public <T> T part(Snapshot snapshot, Sort<T> sort, Supplier<T> load) {
    return part(snapshot, sort, "", () -> whole(snapshot, load));
  }

  /** The same check, for anything else that is read in several steps. */
  public <T> T whole(Snapshot snapshot, Supplier<T> read) {
    T value = read.get();
    snapshots.requireStillThere(snapshot);
    return value;
  }

  /**
   * One that changes with what people decide. A new version replaces it, and the answers, which may
   * hold on to it.
   */
  public <T> T part(Snapshot snapshot, Sort<T> sort, Object version, Supplier<T> load) {
    Loaded kept = of(snapshot);
    Part part =
        kept.parts.compute(
            sort,
            (key, known) -> {
              if (known != null && known.version().equals(version)) {
                return known;
              }
              if (known != null) {
                kept.dropAnswers();
              }
              return new Part(version, new Lazy<>(), new AtomicLong());
            });
    return fill(part.value(), part.bytes(), kept, sort, load);
  }

  public <T> T answer(Snapshot snapshot, Sort<T> sort, Object question, Supplier<T> work) {
    Loaded kept = of(snapshot);
    Lazy<Object> answer =
        kept.answers.computeIfAbsent(List.of(sort, question), key -> new Lazy<>());
    return fill(answer, kept.answerBytes, kept, sort, work);
  }

  public <T> Optional<T> partIfLoaded(Snapshot snapshot, Sort<T> sort) {
    return ifKnown(Optional.ofNullable(of(snapshot).parts.get(sort)).map(Part::value));
  }

  public <T> Optional<T> answerIfKnown(Snapshot snapshot, Sort<T> sort, Object question) {
    return ifKnown(Optional.ofNullable(of(snapshot).answers.get(List.of(sort, question))));
  }

  private Loaded of(Snapshot snapshot) {
    return loaded.get(snapshot.edition(), edition -> new Loaded());
  }

  @SuppressWarnings("unchecked") // A sort is in the key of each value.
  private static <T> Optional<T> ifKnown(Optional<Lazy<Object>> value) {
    return (Optional<T>) value.flatMap(Lazy::find);
  }

  @SuppressWarnings("unchecked") // Likewise.
  private <T> T fill(
      Lazy<Object> value, AtomicLong bytes, Loaded kept, Sort<T> sort, Supplier<T> work) {
    return (T)
        value.get(
            () -> {
              T result = work.get();
              bytes.addAndGet(sort.bytes().applyAsLong(result));
              makeRoomFor(kept);
              return result;
            });
  }

  private void makeRoomFor(Loaded latest) {
    long total = loaded.asMap().values().stream().mapToLong(Loaded::bytes).sum();
    if (total <= budget) {
      return;
    }
    for (var oldest :
        loaded.policy().expireAfterAccess().orElseThrow().oldest(Integer.MAX_VALUE).entrySet()) {
      if (total > budget && !oldest.getValue().equals(latest)) {
        loaded.invalidate(oldest.getKey());
        total -= oldest.getValue().bytes();
      }
    }
    // Parts that fill the budget by themselves must leave some room, or no answer could be kept.
    if (total > budget && latest.answerBytes.get() > budget / 8) {
      latest.dropAnswers();
    }
  }
}
