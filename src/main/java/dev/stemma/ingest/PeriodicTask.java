package dev.stemma.ingest;

import dev.stemma.util.Tasks;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs a chore at intervals until closed. One failure does not end it. */
final class PeriodicTask implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(PeriodicTask.class.getName());

  private final ScheduledExecutorService thread;
  private final Future<?> schedule;

  PeriodicTask(String name, Duration interval, Runnable chore) {
    thread = Executors.newSingleThreadScheduledExecutor(Tasks.daemons(name));
    schedule =
        thread.scheduleWithFixedDelay(
            () -> {
              try {
                chore.run();
              } catch (RuntimeException | OutOfMemoryError e) {
                LOG.log(
                    System.Logger.Level.WARNING,
                    "The {0} failed and will be tried again: {1}",
                    name,
                    e.getClass().getName());
              }
            },
            interval.toMillis(),
            interval.toMillis(),
            TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    schedule.cancel(false);
    thread.shutdown();
  }
}
