package dev.stemma.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.audit.RuleCatalog;
import dev.stemma.decisions.Corrections;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.store.Diffs;
import dev.stemma.store.FieldChange;
import dev.stemma.store.KeptFiles;
import dev.stemma.store.Stores;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What it takes for an import to enter a store: its ledger's lock, its checks, and new entries. */
record StoreImport(
    Graph graph,
    Stores stores,
    Diffs diffs,
    Corrections corrections,
    StoreName store,
    @Nullable Snapshot predecessor) {
  private static final int FIELDS_NAMED = 5;

  /** Empty for an import that names neither a store nor a predecessor. */
  static Optional<StoreImport> of(
      Graph graph, Stores stores, Diffs diffs, Corrections corrections, ImportOptions options) {
    if (options.follows() == null) {
      return Optional.ofNullable(options.store())
          .map(store -> new StoreImport(graph, stores, diffs, corrections, store, null));
    }
    Snapshot predecessor = stores.snapshots().get(options.follows());
    StoreName store = predecessor.store();
    if (store == null) {
      return Optional.of(
          new StoreImport(
              graph,
              stores,
              diffs,
              corrections,
              newStoreFor(stores, predecessor, options.store()),
              predecessor));
    }
    if (options.store() != null && !options.store().equals(store)) {
      throw Problem.badRequest(
          "%s is in the store `%s`, not `%s`. Leave the store out: it follows from the predecessor."
              .formatted(UserText.quote(predecessor.name()), store, options.store()));
    }
    return Optional.of(new StoreImport(graph, stores, diffs, corrections, store, predecessor));
  }

  /** Called after the predecessor, unless the user names it. */
  private static StoreName newStoreFor(
      Stores stores, Snapshot predecessor, @Nullable StoreName chosen) {
    List<StoreName> taken = stores.names();
    if (chosen != null && taken.contains(chosen)) {
      throw Problem.badRequest(
          "%s is in no store, and can only begin a new one. `%s` exists: name another, or leave the store out."
              .formatted(UserText.quote(predecessor.name()), chosen));
    }
    StoreName named = StoreName.after(predecessor.name());
    return requireNonNullElse(
        chosen, taken.contains(named) ? new StoreName(named + " " + predecessor.shortId()) : named);
  }

  /** Gives the ledger what a predecessor that was in no store would have bound. */
  void bindPredecessor(SnapshotKey importer, List<String> kinds) {
    if (predecessor != null && predecessor.store() == null) {
      bind(predecessor.key(), importer, kinds);
    }
  }

  /** What must happen together with publishing, so that an import that fails changes nothing. */
  List<Cypher> whenPublished() {
    if (predecessor == null) {
      return List.of();
    }
    Cypher adopt =
        Cypher.file("ingest/adopt")
            .in(predecessor.key())
            .with("store", store.value())
            .with("ledger", store.ledger());
    return predecessor.store() == null
        ? List.of(KeptFiles.dropping(predecessor), adopt)
        : List.of(KeptFiles.dropping(predecessor));
  }

  /**
   * The store, and how often its ledger was cleared or corrected: after that, the same files are
   * checked anew.
   */
  String ledgerEdition() {
    Row edition =
        graph
            .readFirst(Cypher.file("ingest/ledger-edition").with("store", store.value()))
            .orElseThrow();
    return store + "/" + edition.number("cleared") + "/" + edition.number("corrected");
  }

  @Nullable String predecessorId() {
    return predecessor == null ? null : predecessor.id();
  }

  /** What checks may name under {@code needs}, each with the value bound to that name. */
  Map<String, Object> offers() {
    return predecessor == null
        ? Map.of("ledger", store.ledger(), "store", store.value())
        : Map.of(
            "ledger",
            store.ledger(),
            "store",
            store.value(),
            "predecessor",
            predecessor.key().value());
  }

  /** The checks that a user expects of a store, and that this format has no use for. */
  List<Snapshot.Skipped> skippedAmong(RuleCatalog rules) {
    return Stream.of(
            new Snapshot.Skipped(
                Stores.ID_REUSED,
                "In this format a record may change and keep its id. The changes since an earlier"
                    + " snapshot show which did."),
            predecessor == null
                ? null
                : new Snapshot.Skipped(
                    "record-removed",
                    "In this format an export need not repeat earlier records. The changes since an"
                        + " earlier snapshot show which are gone."))
        .flatMap(Stream::ofNullable)
        .filter(skipped -> rules.find(skipped.rule()).isEmpty())
        .toList();
  }

  /**
   * Drops the removals that were accepted, and adds to each {@code id-reused} finding which fields
   * differ. Cypher cannot look into a body.
   */
  List<Finding> explain(SnapshotKey key, List<Finding> findings) {
    List<Ref> reused =
        findings.stream()
            .filter(finding -> finding.rule().equals(Stores.ID_REUSED))
            .map(Finding::record)
            .toList();
    Map<Ref, Diffs.Rewrite> rewrites =
        reused.isEmpty()
            ? Map.of()
            : diffs.rewrites(
                store,
                key,
                reused,
                predecessor != null && predecessor.store() == null
                    ? List.of(predecessor)
                    : stores.snapshotsOf(store));
    Set<String> accepted = corrections.answeredIn(store, predecessorId());
    return findings.stream()
        .filter(
            finding ->
                !finding.rule().equals(Stores.RECORD_REMOVED) || !accepted.contains(finding.key()))
        .map(
            finding -> {
              Diffs.Rewrite rewrite =
                  finding.rule().equals(Stores.ID_REUSED) ? rewrites.get(finding.record()) : null;
              if (rewrite == null) {
                return finding;
              }
              List<String> fields = rewrite.fields().stream().map(FieldChange::field).toList();
              return finding.saying(
                  "%s It differs from %s in %s."
                      .formatted(
                          finding.message(),
                          rewrite.earlier().name(),
                          English.some(fields, FIELDS_NAMED)));
            })
        .toList();
  }

  /** The entries are withdrawn again unless the import is published. */
  void bind(SnapshotKey key, SnapshotKey importer, List<String> kinds) {
    graph.writeInBatches(
        Cypher.file("ingest/ledger-bind")
            .in(key)
            .with("ledger", store.ledger())
            .with("importer", importer.value())
            .with("kinds", kinds));
  }

  /**
   * Since the predecessor, or else the store's latest snapshot. It fails if the predecessor has
   * been deleted, since the audit may then have seen only part of it.
   */
  Snapshot.@Nullable Changes changes(SnapshotKey key) {
    if (predecessor != null) {
      return diffs.countSince(predecessor, key);
    }
    try {
      return stores.snapshotsOf(store).stream()
          .reduce((older, newer) -> newer)
          .map(latest -> diffs.countSince(latest, key))
          .orElse(null);
    } catch (Problem problem) {
      // The user never named the latest snapshot, so its being deleted just now is no failure.
      if (problem.reason() == Problem.Reason.NOT_FOUND) {
        return changes(key);
      }
      throw problem;
    }
  }
}
