package dev.stemma.ingest;

import static java.util.stream.Collectors.toSet;

import dev.stemma.decisions.EditTrail;
import dev.stemma.format.ErasingFormat;
import dev.stemma.format.all.Formats;
import dev.stemma.format.view.Statements;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Edit;
import dev.stemma.model.Erasure;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.SnapshotCache;
import dev.stemma.store.Staging;
import dev.stemma.store.Stores;
import dev.stemma.util.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.SetUtils;

/**
 * Applies what one snapshot of a store asks to be erased to the others. It is the only thing that
 * changes a published snapshot's records.
 */
public record Erasures(
    Graph graph,
    Staging staging,
    Stores stores,
    SnapshotCache cache,
    EditTrail edits,
    Runnable beforeErasing) {
  /** For whoever erases while a server holds the database. */
  public static final String STILL_ON_DISK =
      "The database's files may hold erased text until Stemma's server is next started, which"
          + " writes them anew. With a Neo4j server of your own, back up, restore into an empty"
          + " database, and drop the old one.";

  private static final Cypher RECOUNT = Cypher.file("ingest/recount");

  /** The records of a snapshot that await erasure, and what erasing them would do. */
  public record Pending(Snapshot snapshot, List<Ref> records, String warning) {
    public String onDisk() {
      return STILL_ON_DISK;
    }
  }

  public List<Pending> pending(StoreName store) {
    return erasable(store).stream()
        .map(
            snapshot ->
                new Pending(
                    snapshot,
                    formatOf(snapshot).awaitingErasure(statements(snapshot, graph::read), store),
                    formatOf(snapshot).erasureWarning()))
        .filter(pending -> !pending.records().isEmpty())
        .toList();
  }

  /** Each snapshot is changed in one transaction, so an interrupted erasure can be run again. */
  public List<Erasure> erase(StoreName store) {
    // A snapshot that was just deleted may still hold what is to be erased.
    staging.awaitPurges();
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      List<Erasure> erasures = new ArrayList<>();
      for (Pending pending : pending(store)) {
        beforeErasing.run();
        erasures.add(graph.transaction(tx -> erase(tx, pending, store)));
        cache.forget(pending.snapshot());
      }
      for (Snapshot snapshot : erasable(store)) {
        graph.transaction(
            tx -> {
              formatOf(snapshot).finishErasing(statements(snapshot, tx));
              return tx.run(RECOUNT.in(snapshot.key()));
            });
      }
      return erasures;
    }
  }

  private Erasure erase(Graph.Transaction tx, Pending pending, StoreName store) {
    Snapshot snapshot = pending.snapshot();
    List<Edit> notes = edits.notesIn(store);
    Supplier<Set<Ref>> noted =
        () ->
            tx
                .run(
                    Cypher.file("store/summaries")
                        .with(
                            "records",
                            snapshot
                                .key()
                                .keysOf(
                                    notes.stream().map(note -> note.content().about()).toList())))
                .stream()
                .map(row -> row.row("record").ref())
                .collect(toSet());
    Set<Ref> before = noted.get();
    ErasingFormat.Erased erased = formatOf(snapshot).erase(statements(snapshot, tx), store);
    Set<Ref> gone =
        SetUtils.union(SetUtils.difference(before, noted.get()), Set.copyOf(pending.records()))
            .toSet();
    edits.eraseNotes(
        tx,
        snapshot,
        notes.stream()
            .filter(note -> gone.contains(note.content().about()))
            .map(Edit::id)
            .toList());
    List<Snapshot.Notice> notices = ListUtils.union(snapshot.notices(), List.of(erased.notice()));
    tx.run(Cypher.file("ingest/notices").in(snapshot.key()).with("notices", Json.write(notices)));
    tx.run(RECOUNT.in(snapshot.key()));
    return new Erasure(snapshot.id(), snapshot.name(), erased.records(), erased.removed());
  }

  private List<Snapshot> erasable(StoreName store) {
    return stores.snapshotsOf(store).stream()
        .filter(snapshot -> Formats.of(snapshot.family()) instanceof ErasingFormat)
        .toList();
  }

  private static ErasingFormat formatOf(Snapshot snapshot) {
    return (ErasingFormat) Formats.of(snapshot.family());
  }

  private static Statements statements(Snapshot snapshot, Graph.Transaction tx) {
    return (name, parameters) ->
        tx
            .run(Cypher.ofFamily(snapshot.family(), name).in(snapshot.key()).with(parameters))
            .stream()
            .map(Row::asJson)
            .toList();
  }
}
