package dev.stemma.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Change;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Compares the records of two snapshots, by kind and id, on their canonical form. */
public record Diffs(Graph graph, Snapshots snapshots, Stores stores, SnapshotCache cache) {
  private static final SnapshotCache.Sort<Differences> DIFFERENCES =
      new SnapshotCache.Sort<>("differences", found -> 150L * found.records().size());

  private record Difference(Change change, Ref record) {}

  private record Differences(Snapshot.Changes counts, List<Difference> records) {}

  /** One record that differs. {@code fields} is empty unless it was changed. */
  public record RecordChange(Change change, Ref record, String title, List<FieldChange> fields) {}

  /** How many records differ in each way, and a page of them: changed, removed, then added. */
  public record Diff(Snapshot.Changes counts, Page<RecordChange> records) {}

  /** How a record differs from the version of it that an earlier snapshot has. */
  public record Rewrite(Snapshot earlier, List<FieldChange> fields) {}

  /** The first page works out which records differ, and later ones read only their own. */
  public Diff between(Snapshot base, Snapshot snapshot, PageRequest pageRequest) {
    Differences all = differences(base, snapshot);
    Page<Difference> page = Page.of(all.records(), pageRequest);
    Map<String, Row> rows =
        graph
            .read(
                Cypher.file("store/diff-page")
                    .with("base", base.key().value())
                    .with(
                        "records",
                        snapshot
                            .key()
                            .keysOf(page.items().stream().map(Difference::record).toList())))
            .stream()
            .collect(toMap(row -> row.string("key"), row -> row));
    List.of(base, snapshot).forEach(snapshots::requireStillThere);
    return new Diff(
        all.counts(),
        page.map(
            each -> {
              Row row = requireNonNull(rows.get(snapshot.key().keyOf(each.record())));
              return new RecordChange(
                  each.change(),
                  each.record(),
                  row.string("title"),
                  row.has("before") ? fields(row) : List.of());
            }));
  }

  /** Those that were added, removed or changed. */
  public Set<Ref> recordsThatDiffer(Snapshot base, Snapshot snapshot) {
    return differences(base, snapshot).records().stream().map(Difference::record).collect(toSet());
  }

  private Differences differences(Snapshot base, Snapshot snapshot) {
    return cache.answer(
        snapshot,
        DIFFERENCES,
        base.edition(),
        () -> cache.whole(snapshot, () -> compare(base, snapshot.key())));
  }

  /** For records that may not be published yet. */
  public Snapshot.Changes countSince(Snapshot base, SnapshotKey snapshot) {
    return compare(base, snapshot).counts();
  }

  private Differences compare(Snapshot base, SnapshotKey snapshot) {
    List<Difference> found = new ArrayList<>();
    graph.stream(
        Cypher.file("store/diff").in(snapshot).with("base", base.key().value()),
        row ->
            found.add(new Difference(Enums.parse(Change.class, row.string("change")), row.ref())));
    snapshots.requireStillThere(base);
    ToLongFunction<Change> count =
        change -> found.stream().filter(each -> each.change() == change).count();
    return new Differences(
        new Snapshot.Changes(
            base.id(),
            count.applyAsLong(Change.ADDED),
            count.applyAsLong(Change.REMOVED),
            count.applyAsLong(Change.CHANGED)),
        found);
  }

  /** What an {@code id-reused} finding's record was before, while its store still has that. */
  public Optional<Rewrite> rewriteOf(Snapshot snapshot, Finding finding) {
    return finding.rule().equals(Stores.ID_REUSED)
        ? Optional.ofNullable(rewritesOf(snapshot, List.of(finding.record())).get(finding.record()))
        : Optional.empty();
  }

  /** The same for those of some records that were rewritten. */
  public Map<Ref, Rewrite> rewritesOf(Snapshot snapshot, List<Ref> records) {
    StoreName store = snapshot.store();
    return store == null
        ? Map.of()
        : rewrites(
            store,
            snapshot.key(),
            records,
            stores.snapshotsOf(store).stream()
                .takeWhile(other -> !other.id().equals(snapshot.id()))
                .toList());
  }

  /** How each record differs from its bound version, if one of {@code earlier} still has that. */
  public Map<Ref, Rewrite> rewrites(
      StoreName store, SnapshotKey snapshot, List<Ref> records, List<Snapshot> earlier) {
    Map<Ref, Rewrite> rewrites = new HashMap<>();
    Cypher query =
        Cypher.file("store/earlier-versions")
            .with("ledger", store.ledger())
            .with("records", snapshot.keysOf(records))
            .with("earlier", earlier.stream().map(each -> each.key().value()).toList());
    graph.stream(
        query,
        row ->
            rewrites.put(
                row.ref(), new Rewrite(earlier.get(row.integer("position")), fields(row))));
    return rewrites;
  }

  private static List<FieldChange> fields(Row row) {
    return FieldChange.between(row.string("before"), row.string("after"));
  }
}
