package dev.stemma.ingest;

import static java.util.Objects.requireNonNull;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Problem;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.snapshots.Snapshots;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The part of the graph that no one sees: imports not yet published, and deleted snapshots not yet
 * gone. Each has a marker whose heartbeat tells every process on the database that it is in hand.
 */
final class Staging implements AutoCloseable {
  /** A marker that has been silent for this long belongs to a process that has died. */
  static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final Duration HEARTBEAT = Duration.ofSeconds(10);
  private static final Cypher BEAT = Cypher.file("write/staging-heartbeat");

  private final Graph graph;
  private final Set<SnapshotKey> held = ConcurrentHashMap.newKeySet();
  private final Ticker heartbeat;

  Staging(Graph graph) {
    this.graph = graph;
    heartbeat =
        new Ticker("heartbeat", HEARTBEAT, () -> held.forEach(key -> graph.write(BEAT.in(key))));
  }

  /**
   * A key to write under. Closing the lease removes all that was written, unless it is published.
   */
  Lease begin() {
    SnapshotKey key = SnapshotKey.random();
    graph.write(Cypher.file("write/staging-begin").in(key));
    return new Lease(key);
  }

  void delete(Snapshot snapshot) {
    if (!graph
        .write(Cypher.file("write/unpublish").in(snapshot.key()).with("id", snapshot.id()))
        .isEmpty()) {
      new Lease(snapshot.key()).close();
    }
  }

  /** Takes over what has been silent for {@code patience}. Closing the leases removes it. */
  List<Lease> takeAbandoned(Duration patience) {
    return graph
        .transaction(
            tx -> {
              tx.run(Cypher.file("write/staging-lock-stale").with("patience", patience));
              return tx.run(Cypher.file("write/staging-take-stale").with("patience", patience));
            })
        .stream()
        .map(row -> new Lease(new SnapshotKey(row.string("key"))))
        .toList();
  }

  @Override
  public void close() {
    heartbeat.close();
  }

  /** This process's hold on one key. */
  final class Lease implements AutoCloseable {
    private final SnapshotKey key;

    private Lease(SnapshotKey key) {
      this.key = key;
      held.add(key);
    }

    SnapshotKey key() {
      return key;
    }

    /** Makes the snapshot visible in one transaction. False if one with its id already is. */
    boolean publish(Snapshot snapshot, Map<String, String> envelopes) {
      List<Map<String, String>> documents =
          snapshot.documents().stream()
              .map(
                  document ->
                      Map.of(
                          "name",
                          document.name(),
                          "format",
                          document.format(),
                          "sha256",
                          document.sha256(),
                          "envelope",
                          requireNonNull(envelopes.get(document.name()))))
              .toList();
      Cypher publish =
          Cypher.file("write/publish")
              .in(key)
              .with("properties", Snapshots.propertiesOf(snapshot))
              .with("documents", documents);
      try {
        graph.transaction(
            tx -> {
              // This takes the marker's lock, so a sweeper has either been or must wait.
              tx.run(BEAT.in(key));
              return tx.run(publish).stream()
                  .findFirst()
                  .orElseThrow(
                      () ->
                          Problem.unavailable(
                              "The import stalled for so long that it was swept away. Nothing was"
                                  + " stored: try again."));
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
        if (graph.write(Cypher.file("write/staging-discard").in(key)).isEmpty()) {
          return;
        }
        graph.writeInBatches(Cypher.file("write/purge-findings").in(key));
        graph.writeInBatches(Cypher.file("write/purge-records").in(key));
        graph.write(Cypher.file("write/staging-end").in(key));
      } finally {
        held.remove(key);
      }
    }
  }
}
