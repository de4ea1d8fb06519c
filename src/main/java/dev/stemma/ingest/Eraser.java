package dev.stemma.ingest;

import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Erasure;
import dev.stemma.model.Json;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Words;
import dev.stemma.snapshots.Stores;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Takes what a store's tombstones erase out of the snapshots that still hold it. It is the only
 * thing that changes a published snapshot.
 */
final class Eraser {
  private final Graph graph;

  Eraser(Graph graph) {
    this.graph = graph;
  }

  /** What {@link #erase} would replace, by snapshot. */
  Map<Snapshot, List<Ref>> pending(StoreName store) {
    Map<Snapshot, List<Ref>> pending = new LinkedHashMap<>();
    for (Snapshot snapshot : new Stores(graph).snapshotsOf(store)) {
      List<Ref> held = graph.read(held(snapshot, store), Row::ref);
      if (!held.isEmpty()) {
        pending.put(snapshot, held);
      }
    }
    return pending;
  }

  /** Each snapshot is changed in one transaction, so an interrupted erasure can be run again. */
  List<Erasure> erase(StoreName store) {
    List<Erasure> erasures = new ArrayList<>();
    for (Snapshot snapshot : pending(store).keySet()) {
      erasures.add(graph.transaction(tx -> erase(tx, snapshot, store)));
    }
    for (Snapshot snapshot : new Stores(graph).snapshotsOf(store)) {
      graph.transaction(
          tx -> {
            tx.run(Cypher.file("write/erase-reminders").in(snapshot.key()));
            return tx.run(Cypher.file("write/recount").in(snapshot.key()));
          });
    }
    return erasures;
  }

  private static Erasure erase(Graph.Transaction tx, Snapshot snapshot, StoreName store) {
    List<Row> held = tx.run(held(snapshot, store));
    List<Ref> erased = held.stream().map(Row::ref).toList();
    Row parts =
        tx.run(
                Cypher.file("write/erase-parts")
                    .in(snapshot.key())
                    .with("rows", held.stream().map(Row::asMap).toList()))
            .get(0);
    List<Row> removed = new ArrayList<>(parts.rows("removed"));
    // An item goes with the last candidate that names it, and then its own source may follow.
    for (List<String> named = parts.strings("named"); !named.isEmpty(); ) {
      Row orphans = tx.run(Cypher.file("write/erase-orphans").with("records", named)).get(0);
      removed.addAll(orphans.rows("removed"));
      named = orphans.strings("named");
    }
    Map<String, Boolean> gone =
        Stream.concat(held.stream(), removed.stream())
            .collect(toMap(row -> row.string("id"), row -> true, (one, other) -> one));
    tx.run(Cypher.file("write/erase-findings").in(snapshot.key()).with("gone", gone));
    List<Snapshot.Notice> notices = new ArrayList<>(snapshot.notices());
    notices.add(
        new Snapshot.Notice(
            held.get(0).string("document"),
            null,
            "Erased after the import, as a tombstone in this store asks: "
                + Words.some(erased, erased.size(), 10)
                + "."));
    tx.run(Cypher.file("write/notices").in(snapshot.key()).with("notices", Json.write(notices)));
    tx.run(Cypher.file("write/recount").in(snapshot.key()));
    return new Erasure(snapshot.id(), snapshot.name(), erased, removed.size());
  }

  private static Cypher held(Snapshot snapshot, StoreName store) {
    return Cypher.file("read/tombstoned").in(snapshot.key()).with("store", store.value());
  }
}
