package dev.stemma.util;

import java.util.function.Supplier;

/**
 * Lets long work stop once no one wants its result. The work asks, since an interrupt would also
 * close the files and connections that cleaning up needs.
 */
public final class Cancellation {

  private static final ThreadLocal<Runnable> CHECK = ThreadLocal.withInitial(() -> () -> {});

  private Cancellation() {}

  /** From now on this thread's work is checked so. The check throws to stop it. */
  public static void watch(Runnable check) {
    CHECK.set(check);
  }

  public static void check() {
    CHECK.get().run();
  }

  /** For work that must be finished, whoever has left. */
  public static <T> T ignoring(Supplier<T> work) {
    Runnable check = CHECK.get();
    CHECK.remove();
    try {
      return work.get();
    } finally {
      CHECK.set(check);
    }
  }
}
