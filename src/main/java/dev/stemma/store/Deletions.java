package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import java.util.function.Consumer;

/** Deletes snapshots, and clears ledgers. */
public final class Deletions {
  /** With more records and links than this, a snapshot is removed after the answer. */
  private static final int QUICKLY_PURGED = 2000;

  private final Graph graph;
  private final Staging staging;
  private final Consumer<Snapshot> onDeleted;

  public Deletions(Graph graph, Staging staging, Consumer<Snapshot> onDeleted) {
    this.graph = graph;
    this.staging = staging;
    this.onDeleted = onDeleted;
  }

  /** Its store keeps what the snapshot bound, and what people decided about it. */
  public void delete(Snapshot snapshot) {
    staging
        .unpublish(snapshot)
        .ifPresent(
            snapshot.records() + snapshot.links() < QUICKLY_PURGED
                ? Staging.Lease::close
                : Staging.Lease::closeBehind);
    onDeleted.accept(snapshot);
    if (snapshot.store() != null) {
      graph.write(forgettingIfEmpty(snapshot.store()).with("withJournal", false));
    }
  }

  /** Frees every id of a store, so that the next import binds them anew. Its snapshots stay. */
  public void clearLedger(StoreName store) {
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      graph.write(Cypher.file("store/ledger-cleared").in(lease.key()).with("store", store.value()));
    }
    graph.write(forgettingIfEmpty(store).with("withJournal", true));
  }

  private static Cypher forgettingIfEmpty(StoreName store) {
    return Cypher.file("store/store-forget")
        .with("store", store.value())
        .with("ledger", store.ledger());
  }
}
