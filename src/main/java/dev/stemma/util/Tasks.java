package dev.stemma.util;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Work on other threads, whose failures reach the caller as they were thrown. */
public final class Tasks {
  /** How many statements one piece of work runs at once. Neo4j Community gives each one core. */
  public static final int SIDE_BY_SIDE = Math.min(4, Runtime.getRuntime().availableProcessors());

  private Tasks() {}

  /** Threads that do not keep the process alive. */
  public static ThreadFactory daemons(String name) {
    return BasicThreadFactory.builder()
        .namingPattern("stemma-" + name + "-%d")
        .daemon(true)
        .uncaughtExceptionHandler(Tasks::report)
        .build();
  }

  private static void report(Thread thread, Throwable failure) {
    if (!Shutdown.isUnderWay()) {
      System.getLogger(Tasks.class.getName())
          .log(
              System.Logger.Level.ERROR,
              thread.getName() + " failed",
              RedactedException.of(failure));
    }
  }

  public static <T> T await(Future<T> result) {
    try {
      return result.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new IllegalStateException(e);
    }
  }

  /** Takes no more work, and waits for what is under way, even if this thread is interrupted. */
  public static void finish(ExecutorService threads) {
    threads.shutdown();
    boolean interrupted = false;
    while (!threads.isTerminated()) {
      try {
        threads.awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  public static void pause(Duration duration) {
    try {
      Thread.sleep(duration.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    }
  }

  /** Runs a chore at intervals until the result is shut down. One failure does not end it. */
  @SuppressWarnings("FutureReturnValueIgnored") // The chore cannot fail.
  public static ExecutorService repeat(String name, Duration interval, Runnable chore) {
    ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(daemons(name));
    thread.scheduleWithFixedDelay(
        () -> {
          try {
            chore.run();
          } catch (RuntimeException | OutOfMemoryError e) {
            if (Shutdown.isUnderWay()) {
              return;
            }
            System.getLogger(Tasks.class.getName())
                .log(
                    System.Logger.Level.WARNING,
                    "The {0} failed and will be tried again: {1}",
                    name,
                    e.getClass().getName());
          }
        },
        interval.toMillis(),
        interval.toMillis(),
        TimeUnit.MILLISECONDS);
    return thread;
  }
}
