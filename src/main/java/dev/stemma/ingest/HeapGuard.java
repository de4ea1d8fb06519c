package dev.stemma.ingest;

import dev.stemma.store.SnapshotCache;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;

/**
 * Stops an import that the heap cannot hold, while there is still room for everyone else. Left to
 * run out, Java would collect garbage for minutes first.
 *
 * <p>It watches the heap, since a file's size says little: a megabyte of links takes twenty times
 * what a megabyte of prose does.
 */
final class HeapGuard {
  private static final double FULLEST = 0.8;

  /** Once reading has taken this share of the heap, the rest of the file can be judged by it. */
  private static final double TELLING = 0.2;

  /** What tracing origins takes for a record or a link, beyond what reading took. */
  private static final long TRACING_BYTES = 100;

  /** What a whole import takes, against its reading. */
  private static final double WHOLE_TO_READING = 1.8;

  private static final long GIGABYTE = 1L << 30;
  private static final List<MemoryPoolMXBean> POOLS =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .toList();

  private final long heap;
  private final LongSupplier inUse;
  private final long atStart;
  private long lastConfirmed;

  HeapGuard() {
    this(Runtime.getRuntime().maxMemory(), HeapGuard::usedAfterLastCollection);
  }

  HeapGuard(long heap, LongSupplier inUse) {
    this.heap = heap;
    this.inUse = inUse;
    atStart = inUse.getAsLong();
  }

  /** {@code read} is the share of the files that has been read. */
  void check(double read) {
    refuseIf(
        used ->
            used > FULLEST * heap
                || (used - atStart > TELLING * heap && projected(used, read) > heap),
        used -> projected(used, read) / FULLEST);
  }

  void checkFullness() {
    refuseIf(used -> used > FULLEST * heap, used -> WHOLE_TO_READING * used);
  }

  void requireRoomFor(long recordsAndLinks) {
    long more = TRACING_BYTES * recordsAndLinks;
    lastConfirmed = 0;
    refuseIf(used -> used + more > FULLEST * heap, used -> (used + more) / FULLEST);
  }

  private double projected(long used, double read) {
    return atStart + WHOLE_TO_READING * (used - atStart) / Math.max(read, 0.001);
  }

  /** What the last collection left includes garbage, so a full one must confirm it. */
  private void refuseIf(LongPredicate tooMuch, LongToDoubleFunction needed) {
    long used = inUse.getAsLong();
    if (!tooMuch.test(used) || used < lastConfirmed + heap / 20) {
      return;
    }
    if (used > FULLEST * heap / 2) {
      SnapshotCache.emptyAll();
    }
    System.gc();
    lastConfirmed = inUse.getAsLong();
    if (tooMuch.test(lastConfirmed)) {
      // With room to spare, since a second refusal would cost as long again.
      long gigabytes =
          1
              + (long) Math.max((double) heap, needed.applyAsDouble(lastConfirmed) / FULLEST)
                  / GIGABYTE;
      throw new Problem(
          Problem.Reason.TOO_LARGE,
          "This import needs a heap of about %d GB, and Stemma has %s MB. Nothing was stored. Start it with JAVA_OPTS=-Xmx%dg, or split the files."
              .formatted(gigabytes, English.number(heap >> 20), gigabytes));
    }
  }

  /** Only the pool of old objects has a threshold, and only it holds little but what survived. */
  private static long usedAfterLastCollection() {
    return POOLS.stream()
        .map(pool -> pool.isUsageThresholdSupported() ? pool.getUsage() : pool.getCollectionUsage())
        .filter(Objects::nonNull)
        .mapToLong(MemoryUsage::getUsed)
        .sum();
  }
}
