package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Change;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.TextUtils;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares the records of two snapshots, by kind and id, on their canonical form. */
public final class Diffs {
  private final Graph graph;

  /** One record that differs. {@code fields} is empty unless it was changed. */
  public record RecordChange(Change change, Ref record, String title, List<FieldChange> fields) {}

  /** How many records differ in each way, and a page of them: changed, removed, then added. */
  public record Diff(Snapshot.Changes counts, Page<RecordChange> records) {}

  /** How a record differs from the version of it that an earlier snapshot has. */
  public record Rewrite(Snapshot earlier, List<FieldChange> fields) {}

  public Diffs(Graph graph) {
    this.graph = graph;
  }

  public Diff between(Snapshot base, Snapshot snapshot, PageRequest pageRequest) {
    Diff diff = since(base, snapshot.key(), pageRequest);
    new Snapshots(graph).requireStillThere(snapshot);
    return diff;
  }

  /** As {@link #between}, for records that may not be published yet. */
  public Diff since(Snapshot base, SnapshotKey snapshot, PageRequest pageRequest) {
    Row row =
        graph
            .readFirst(
                Cypher.file("store/diff")
                    .in(snapshot)
                    .with("base", base.key().value())
                    .within(pageRequest))
            .orElseThrow();
    new Snapshots(graph).requireStillThere(base);
    var counts =
        new Snapshot.Changes(
            base.id(), row.number("added"), row.number("removed"), row.number("changed"));
    return new Diff(
        counts,
        new Page<>(
            row.rows("items").stream().map(Diffs::recordChange).toList(),
            counts.total(),
            pageRequest));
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

  private static RecordChange recordChange(Row row) {
    return new RecordChange(
        TextUtils.constant(Change.class, "change", row.string("change")),
        row.ref(),
        row.string("title"),
        row.has("before") ? fields(row) : List.of());
  }

  private static List<FieldChange> fields(Row row) {
    return FieldChange.between(row.string("before"), row.string("after"));
  }
}
