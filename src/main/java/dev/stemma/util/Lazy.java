package dev.stemma.util;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out on first use, once, however many threads ask. If the work is stopped
 * or fails, whoever asks next does it.
 */
public final class Lazy<T> {
  private static final long POLL_MILLIS = 100;

  private final Lock working = new ReentrantLock();
  private volatile @Nullable T value;

  public static <T> Supplier<T> of(Supplier<T> work) {
    var lazy = new Lazy<T>();
    return () -> lazy.get(work);
  }

  public T get(Supplier<T> work) {
    T known = value;
    if (known != null) {
      return known;
    }
    awaitTurn();
    try {
      known = find().orElseGet(work);
      value = known;
      return known;
    } finally {
      working.unlock();
    }
  }

  public Optional<T> find() {
    return Optional.ofNullable(value);
  }

  private void awaitTurn() {
    try {
      while (!working.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        Cancellation.check();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    }
  }
}
