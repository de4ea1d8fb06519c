package dev.stemma.ingest;

import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Erasure;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Window;
import dev.stemma.snapshots.Snapshots;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Makes snapshots, all or nothing, and deletes them. */
public final class Importer implements AutoCloseable {
  private final Graph graph;
  private final RuleCatalog rules;
  private final Snapshots snapshots;
  private final Staging staging;

  /** {@code created} is false if the same import had been made before. */
  public record Imported(Snapshot snapshot, boolean created) {}

  public Importer(Graph graph, RuleCatalog rules) {
    this.graph = graph;
    this.rules = rules;
    snapshots = new Snapshots(graph);
    staging = new Staging(graph);
  }

  /**
   * Throws a {@link Refusal} for unreadable input, and a {@link Rejection} where strict says so.
   */
  public Imported importSnapshot(Submission submission, ImportOptions options, Progress progress) {
    return importSnapshot(submission, rules, options, progress);
  }

  /** The same, under other rules than the usual ones. */
  public Imported importSnapshot(
      Submission submission, RuleCatalog catalog, ImportOptions options, Progress progress) {
    var run = new ImportRun(graph, catalog, submission, options, progress);
    if (snapshots.withId(run.id()).isEmpty()) {
      try (Staging.Lease lease = staging.begin()) {
        Snapshot staged = run.stage(lease);
        if (lease.publish(staged)) {
          return new Imported(staged, true);
        }
      }
    }
    Snapshot existing = snapshots.get(run.id());
    if (options.strict() && existing.findings().error() > 0) {
      throw new Rejection(
          existing.findings(),
          new Findings(graph).list(existing, Findings.Filter.NONE, Window.ALL).items());
    }
    return new Imported(existing, false);
  }

  /** Its store's ledger keeps what the snapshot bound. */
  public void delete(Snapshot snapshot) {
    staging.delete(snapshot);
    if (snapshot.store() != null) {
      forgetIfEmpty(snapshot.store());
    }
  }

  /** Frees every id of a store, so that the next import binds them anew. Its snapshots stay. */
  public void clearLedger(StoreName store) {
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      graph.write(Cypher.file("write/ledger-cleared").with("store", store.value()));
      graph.writeInBatches(
          Cypher.file("write/ledger-unbind").with("ledger", store.ledger()).with("snapshot", null));
      forgetIfEmpty(store);
    }
  }

  /** The records that {@link #erase} would erase, by the snapshot that holds them. */
  public Map<Snapshot, List<Ref>> awaitingErasure(StoreName store) {
    return new Eraser(graph).pending(store);
  }

  /** Erases what a store has tombstones for from those of its snapshots that still hold it. */
  public List<Erasure> erase(StoreName store) {
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      return new Eraser(graph).erase(store);
    }
  }

  private void forgetIfEmpty(StoreName store) {
    graph.write(
        Cypher.file("write/store-forget")
            .with("store", store.value())
            .with("ledger", store.ledger()));
  }

  /** Removes what processes that died left behind, and leaves the work of living ones alone. */
  public void sweep() {
    staging.sweep(Staging.PATIENCE);
  }

  /** As {@link #sweep}, for a database that no other process can be using. */
  public void sweepAll() {
    staging.sweep(Duration.ZERO);
  }

  @Override
  public void close() {
    staging.close();
  }
}
