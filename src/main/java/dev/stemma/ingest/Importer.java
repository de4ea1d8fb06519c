package dev.stemma.ingest;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Erasure;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.support.Support;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** All that writes or removes snapshots, each all or nothing. */
public final class Importer implements AutoCloseable {
  private final Graph graph;
  private final RuleCatalog rules;
  private final Snapshots snapshots;
  private final Staging staging;
  private final Support support;
  private final Semaphore slots = new Semaphore((int) InputLimit.IMPORTS.value());

  /** The right to run one import. */
  public interface Slot extends AutoCloseable {
    @Override
    void close();
  }

  /** {@code created} is false if the same import had been made before. */
  public record Imported(Snapshot snapshot, boolean created) {}

  public Importer(Graph graph, RuleCatalog rules, Support support) {
    this.support = support;
    this.graph = graph;
    this.rules = rules;
    snapshots = new Snapshots(graph);
    staging = new Staging(graph);
  }

  /** For a server, where imports share one heap: refuses at once if too many are under way. */
  public Slot admit() {
    if (!slots.tryAcquire()) {
      throw Problem.unavailable(
          "That would be "
              + InputLimit.IMPORTS.passed()
              + " at once. Try again when one has ended.");
    }
    return slots::release;
  }

  /**
   * Throws a {@link Refusal} for unreadable input, and a {@link StrictImportException} where strict
   * says so.
   */
  public Imported importSnapshot(
      ImportFiles importFiles, ImportOptions options, Progress progress) {
    return importSnapshot(importFiles, rules, options, progress);
  }

  /** The same, under other rules than the usual ones. */
  public Imported importSnapshot(
      ImportFiles importFiles, RuleCatalog catalog, ImportOptions options, Progress progress) {
    var run = new ImportRun(graph, catalog, importFiles, options, progress);
    if (snapshots.withId(run.id()).isEmpty()) {
      try (Staging.Lease lease = staging.begin()) {
        ImportRun.Staged staged = run.stage(lease);
        if (lease.publish(Snapshots.propertiesOf(staged.snapshot()))) {
          support.remember(staged.snapshot(), staged.support());
          return new Imported(staged.snapshot(), true);
        }
      }
    }
    Snapshot existing = snapshots.get(run.id());
    if (options.strict() && existing.findings().error() > 0) {
      throw new StrictImportException(
          existing.findings(),
          new Findings(graph).list(existing, Findings.Filter.NONE, PageRequest.ALL).items());
    }
    return new Imported(existing, false);
  }

  /** Its store keeps what the snapshot bound, and what people decided about it. */
  public void delete(Snapshot snapshot) {
    staging.delete(snapshot);
    support.forget(snapshot);
    if (snapshot.store() != null) {
      graph.write(forgettingIfEmpty(snapshot.store()).with("withJournal", false));
    }
  }

  /** Frees every id of a store, so that the next import binds them anew. Its snapshots stay. */
  public void clearLedger(StoreName store) {
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      graph.write(Cypher.file("write/ledger-cleared").in(lease.key()).with("store", store.value()));
    }
    graph.write(forgettingIfEmpty(store).with("withJournal", true));
  }

  /** The records that {@link #erase} would erase, by the snapshot that holds them. */
  public Map<Snapshot, List<Ref>> awaitingErasure(StoreName store) {
    return new Eraser(graph).pending(store);
  }

  /** Erases what a store has tombstones for from those of its snapshots that still hold it. */
  public List<Erasure> erase(StoreName store) {
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      List<Erasure> erasures = new Eraser(graph).erase(store);
      erasures.forEach(each -> snapshots.withId(each.snapshot()).ifPresent(support::forget));
      return erasures;
    }
  }

  /** Gives the snapshots that were written. */
  @CanIgnoreReturnValue
  public List<Snapshot> backUp(OutputStream out) throws IOException {
    return new Backup(graph, staging).writeTo(out);
  }

  public void restore(Path backup) {
    new Restore(graph, staging, backup).run();
  }

  private static Cypher forgettingIfEmpty(StoreName store) {
    return Cypher.file("write/store-forget")
        .with("store", store.value())
        .with("ledger", store.ledger());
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
