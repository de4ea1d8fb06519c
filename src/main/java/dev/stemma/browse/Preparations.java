package dev.stemma.browse;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.audit.Findings;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Tasks;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Has a server index a large snapshot once it is imported, so that the first search and the first
 * filter of its findings need not. Whoever asks meanwhile waits for the same work.
 */
public final class Preparations implements AutoCloseable {
  /** Below this the wait is seconds, and not worth the memory until someone asks. */
  public static final long LARGE = 250_000;

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(Tasks.daemons("prepare"));
  private final RecordSearch search;
  private final Findings findings;
  private final long fewestRecords;

  /** Counts the imports that have begun. */
  private final AtomicLong imports = new AtomicLong();

  public Preparations(RecordSearch search, Findings findings, long fewestRecords) {
    this.search = search;
    this.findings = findings;
    this.fewestRecords = fewestRecords;
  }

  /** Gives up what is under way, since an import needs the heap and the cores more. */
  public void yieldToImport() {
    imports.incrementAndGet();
  }

  @CanIgnoreReturnValue
  public Future<?> begin(Snapshot snapshot) {
    long seen = imports.get();
    // Should it fail, whoever asks first does the work, and is told what is wrong.
    return thread.submit(
        () -> {
          if (snapshot.records() >= fewestRecords) {
            Cancellation.watch(
                () -> {
                  if (imports.get() != seen || thread.isShutdown()) {
                    throw new CancellationException();
                  }
                });
            findings.prepare(snapshot);
            search.prepare(snapshot);
          }
        });
  }

  @Override
  public void close() {
    thread.shutdown();
  }
}
