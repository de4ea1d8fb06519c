package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * The part of the graph that no one sees: imports not yet published, and deleted snapshots not yet
 * gone. Each has a marker whose heartbeat tells every process on the database that it is in hand.
 */
public final class Staging implements AutoCloseable {
  /** A marker that has been silent for this long belongs to a process that has died. */
  public static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final Duration HEARTBEAT = Duration.ofSeconds(10);
  private static final Duration LOCK_POLL = Duration.ofMillis(200);

  /** Lets the answer go out before a purge takes a core. */
  private static final Duration PURGE_DELAY = Duration.ofMillis(500);

  private static final Cypher BEAT = Cypher.file("store/staging-heartbeat");

  private final Graph graph;
  private final Set<SnapshotKey> held = ConcurrentHashMap.newKeySet();
  private final ExecutorService heartbeat;
  private final ExecutorService behind = Executors.newSingleThreadExecutor(Tasks.daemons("purge"));

  /** A restore uses its backup's keys, so a key alone does not tell whose a marker is. */
  private final String holder = UUID.randomUUID().toString();

  public Staging(Graph graph) {
    this.graph = graph;
    heartbeat =
        Tasks.repeat("heartbeat", HEARTBEAT, () -> held.forEach(key -> graph.write(BEAT.in(key))));
  }

  /**
   * A key to write under. Closing the lease removes all that was written, unless it is published.
   */
  public Lease begin() {
    return begin(SnapshotKey.random());
  }

  /** Under a key that a backup gives. Empty if a snapshot has been published under it. */
  Optional<Lease> beginAgain(SnapshotKey key) {
    awaitPurges();
    sweep();
    Lease lease;
    try {
      lease = begin(key);
    } catch (Graph.AlreadyExists e) {
      throw Problem.unavailable(
          "A snapshot of this backup is being restored or deleted by another process. If that has"
              + " ended, try again in two minutes.");
    }
    // Asked only now, since no one else can publish while this marker stands.
    if (new Snapshots(graph).all().stream().noneMatch(each -> each.key().equals(key))) {
      return Optional.of(lease);
    }
    lease.close();
    return Optional.empty();
  }

  private Lease begin(SnapshotKey key) {
    graph.write(Cypher.file("store/staging-begin").in(key).with("holder", holder));
    return new Lease(key);
  }

  /**
   * Hides it, and gives the lease whose closing removes it. Empty if someone else has come first.
   */
  Optional<Lease> unpublish(Snapshot snapshot) {
    try {
      if (graph
          .write(Cypher.file("store/unpublish").in(snapshot.key()).with("id", snapshot.id()))
          .isEmpty()) {
        return Optional.empty();
      }
    } catch (Graph.AlreadyExists e) {
      return Optional.empty();
    }
    return Optional.of(new Lease(snapshot.key()));
  }

  /** Removes what processes that died left behind, and leaves the work of living ones alone. */
  public void sweep() {
    takeAbandoned(PATIENCE).forEach(Lease::close);
    graph.write(Cypher.file("store/imports-expire"));
  }

  /**
   * The same without waiting for it. With {@code alone}, no other process can be using the
   * database.
   */
  public void sweepBehind(boolean alone) {
    takeAbandoned(alone ? Duration.ZERO : PATIENCE).forEach(Lease::closeBehind);
    graph.write(Cypher.file("store/imports-expire"));
  }

  /** Until all that this process has set aside is gone. */
  public void awaitPurges() {
    if (!behind.isShutdown()) {
      Tasks.await(behind.submit(() -> true));
    }
  }

  private List<Lease> takeAbandoned(Duration patience) {
    Map<String, Object> stale =
        Map.of("patience", patience, "held", held.stream().map(SnapshotKey::value).toList());
    return graph
        .transaction(
            tx -> {
              tx.run(Cypher.file("store/staging-lock-stale").with(stale));
              return tx.run(Cypher.file("store/staging-take-stale").with(stale));
            })
        .stream()
        .map(row -> new Lease(new SnapshotKey(row.string("key"))))
        .toList();
  }

  @Override
  public void close() {
    heartbeat.shutdown();
    // What is left keeps its marker, and is swept by the next process.
    behind.shutdownNow();
  }

  private static Problem sweptAway() {
    return Problem.unavailable(
        "The import stalled for so long that it was swept away. Nothing was"
            + " stored: try again.");
  }

  /** This process's hold on one key. */
  public final class Lease implements AutoCloseable {
    private final SnapshotKey key;
    private @Nullable String ledger;

    private Lease(SnapshotKey key) {
      this.key = key;
      held.add(key);
    }

    public SnapshotKey key() {
      return key;
    }

    /** Writes only while the key is still this lease's, and keeps sweepers off meanwhile. */
    public List<Row> write(Cypher statement) {
      return graph.transaction(
          tx -> {
            hold(tx);
            return tx.run(statement);
          });
    }

    private void hold(Graph.Transaction tx) {
      if (tx.run(Cypher.file("store/staging-hold").in(key).with("holder", holder)).isEmpty()) {
        throw sweptAway();
      }
    }

    /**
     * Closes it on another thread. Should that fail, its marker stays and a later sweep takes it.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void closeBehind() {
      behind.submit(
          () -> {
            Tasks.pause(PURGE_DELAY);
            close();
          });
    }

    /** Waits until no one else holds a store's ledger, and holds it until this lease ends. */
    public void lockLedger(StoreName store, Runnable whileWaiting) {
      while (!tryLockLedger(store)) {
        whileWaiting.run();
        // Its holder may have died.
        sweep();
        Tasks.pause(LOCK_POLL);
      }
    }

    private boolean tryLockLedger(StoreName store) {
      try {
        if (graph
            .write(Cypher.file("store/ledger-lock").in(key).with("ledger", store.ledger()))
            .isEmpty()) {
          throw sweptAway();
        }
        ledger = store.ledger();
        return true;
      } catch (Graph.AlreadyExists e) {
        return false;
      }
    }

    /** Makes the snapshot visible in one transaction. False if one with its id already is. */
    public boolean publish(Map<String, Object> snapshot, List<Cypher> alongside) {
      Cypher publish = Cypher.file("store/publish").in(key).with("properties", snapshot);
      try {
        graph.transaction(
            tx -> {
              hold(tx);
              alongside.forEach(tx::run);
              return tx.run(publish).stream().findFirst().orElseThrow(Staging::sweptAway);
            });
      } catch (Graph.AlreadyExists e) {
        return false;
      }
      held.remove(key);
      return true;
    }

    @Override
    public void close() {
      if (!held.contains(key)) {
        return;
      }
      try {
        // A commit may have gone through although its answer was lost. Then the records must stay.
        // The lock comes first, since a commit whose answer was lost may still be publishing this
        // key.
        graph
            .transaction(
                tx -> {
                  tx.run(BEAT.in(key));
                  return tx.run(
                      Cypher.file("store/staging-discard").in(key).with("holder", holder));
                })
            .forEach(this::purge);
      } finally {
        held.remove(key);
      }
    }

    /** A deleted snapshot's marker names no ledger, so the entries that it made stay. */
    private void purge(Row marker) {
      String lockedLedger = marker.has("ledger") ? marker.string("ledger") : ledger;
      if (lockedLedger != null) {
        graph.writeInBatches(
            Cypher.file("store/ledger-unbind")
                .with("snapshot", marker.flag("clearing") ? null : key.value())
                .with("ledger", lockedLedger));
      }
      for (String part : List.of("journal", "kept", "documents", "findings", "hubs", "records")) {
        graph.writeInBatches(Cypher.file("store/purge-" + part).in(key));
      }
      graph.write(Cypher.file("store/staging-end").in(key));
    }
  }
}
