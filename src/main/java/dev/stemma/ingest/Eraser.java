package dev.stemma.ingest;

import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Erasure;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Stores;
import dev.stemma.util.Json;
import dev.stemma.util.TextUtils;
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
  /** The rule that asks for an erasure. It runs on the formats that have tombstones. */
  private static final String REMINDER = "erased-event-retained";

  private final Graph graph;

  Eraser(Graph graph) {
    this.graph = graph;
  }

  /** What {@link #erase} would replace, by snapshot. */
  Map<Snapshot, List<Ref>> pending(StoreName store) {
    Map<Snapshot, List<Ref>> pending = new LinkedHashMap<>();
    for (Snapshot snapshot : erasable(store)) {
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
    for (Snapshot snapshot : erasable(store)) {
      graph.transaction(
          tx -> {
            tx.run(Cypher.file("write/erase-reminders").in(snapshot.key()).with("rule", REMINDER));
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
                    .with("rows", held.stream().map(Row::asMap).toList())
                    .with("erased", idsOf(held.stream())))
            .get(0);
    List<Row> removed = new ArrayList<>(parts.rows("removed"));
    // An item goes with the last candidate that names it, and then its own source may follow.
    List<String> unlinked =
        tx.run(Cypher.file("write/erase-statements").in(snapshot.key())).get(0).strings("named");
    for (List<String> named =
            Stream.concat(parts.strings("named").stream(), unlinked.stream()).distinct().toList();
        !named.isEmpty(); ) {
      Row orphans = tx.run(Cypher.file("write/erase-orphans").with("records", named)).get(0);
      removed.addAll(orphans.rows("removed"));
      named = orphans.strings("named");
    }
    tx.run(
        Cypher.file("write/erase-findings")
            .in(snapshot.key())
            .with("gone", idsOf(Stream.concat(held.stream(), removed.stream()))));
    tx.run(
        Cypher.file("write/erase-sentences")
            .in(snapshot.key())
            .with(
                "names",
                removed.stream()
                    .filter(row -> row.has("name"))
                    .map(row -> TextUtils.named(row.string("name")))
                    .toList()));
    List<Snapshot.Notice> notices = new ArrayList<>(snapshot.notices());
    notices.add(
        new Snapshot.Notice(
            held.get(0).string("document"),
            null,
            "Erased after the import, as a tombstone in this store asks: "
                + TextUtils.some(erased, erased.size(), 10)
                + "."));
    tx.run(Cypher.file("write/notices").in(snapshot.key()).with("notices", Json.write(notices)));
    tx.run(Cypher.file("write/recount").in(snapshot.key()));
    return new Erasure(snapshot.id(), snapshot.name(), erased, removed.size());
  }

  /** As a map, in which Cypher looks up at once what it would search a list for. */
  private static Map<String, Boolean> idsOf(Stream<Row> records) {
    return records.map(row -> row.string("id")).distinct().collect(toMap(id -> id, id -> true));
  }

  private List<Snapshot> erasable(StoreName store) {
    return new Stores(graph)
        .snapshotsOf(store).stream()
            .filter(snapshot -> snapshot.rules().contains(REMINDER))
            .toList();
  }

  private static Cypher held(Snapshot snapshot, StoreName store) {
    return Cypher.file("read/tombstoned").in(snapshot.key()).with("store", store.value());
  }
}
