package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Deletes snapshots, and clears ledgers. */
public record Deletions(Graph graph, Staging staging, Stores stores, SnapshotCache cache) {
  /** With more records and links than this, a snapshot is removed after the answer. */
  private static final int QUICKLY_PURGED = 2000;

  public Work workOn(Snapshot snapshot) {
    return work(snapshot.scope(), snapshot.importedAt().atOffset(ZoneOffset.UTC), snapshot.store());
  }

  /**
   * What clearing its ledger would remove with the store, which is nothing while it has a snapshot.
   */
  public Work workOn(Stores.Store store) {
    return work(store.name().ledger(), null, store.snapshots().isEmpty() ? null : store.name());
  }

  private Work work(String scope, @Nullable OffsetDateTime until, @Nullable StoreName keptBy) {
    Row counts =
        graph
            .readFirst(Cypher.file("store/work").with("scope", scope).with("until", until))
            .orElseThrow();
    return new Work(
        counts.integer("marks"), counts.integer("entries") - counts.integer("marks"), keptBy);
  }

  /** Leaves its store's ledger as if it had never been imported. */
  public void deleteAsMistake(Snapshot snapshot) {
    StoreName store = snapshot.store();
    if (store == null) {
      remove(snapshot);
      return;
    }
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      List<Snapshot> others =
          stores.snapshotsOf(store).stream()
              .filter(other -> !other.id().equals(snapshot.id()))
              .toList();
      Stream<Snapshot> binders =
          Stream.concat(
              Stream.of(snapshot),
              others.stream().filter(other -> snapshot.id().equals(other.follows())));
      List<String> otherKeys = others.stream().map(each -> each.key().value()).toList();
      List<Ref> corrected =
          graph.read(
              Cypher.file("store/corrected-records")
                  .in(snapshot.key())
                  .with("ledger", store.ledger())
                  .with("others", otherKeys),
              Row::ref);
      if (!corrected.isEmpty()) {
        throw Problem.badRequest(
            "Nothing was deleted: an accepted correction leads to or from what this version says of %s. Withdraw that first."
                .formatted(English.some(corrected, 5)));
      }
      graph.write(Cypher.file("store/ledger-changed").with("store", store.value()));
      graph.writeInBatches(
          Cypher.file("store/ledger-take-back")
              .in(snapshot.key())
              .with("ledger", store.ledger())
              .with("binders", binders.map(each -> each.key().value()).toList())
              .with("others", otherKeys));
      remove(snapshot);
    }
  }

  /** Its store keeps what the snapshot bound, and what people decided about it. */
  public void delete(Snapshot snapshot) {
    StoreName store = snapshot.store();
    if (store != null
        && stores.snapshotsOf(store).stream()
            .anyMatch(other -> other.importedAt().isBefore(snapshot.importedAt()))) {
      graph.writeInBatches(
          Cypher.file("store/ledger-keep").in(snapshot.key()).with("ledger", store.ledger()));
    }
    remove(snapshot);
  }

  private void remove(Snapshot snapshot) {
    staging
        .unpublish(snapshot)
        .ifPresent(
            snapshot.records() + snapshot.links() < QUICKLY_PURGED
                ? Staging.Lease::close
                : Staging.Lease::closeBehind);
    cache.forget(snapshot);
    if (snapshot.store() != null) {
      graph.write(forgettingIfEmpty(snapshot.store()).with("withJournal", false));
    }
  }

  /**
   * Frees every id of a store, so that the next import binds them anew. Its snapshots stay. A store
   * without any is removed, with its {@link #workOn(Stores.Store) work}.
   */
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
