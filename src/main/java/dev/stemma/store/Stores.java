package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Looks up stores. A store lasts while it has a snapshot, a ledger or decisions. */
public final class Stores {
  /** The rule whose findings say that a record was rewritten. */
  public static final String ID_REUSED = "id-reused";

  /** The rule whose findings are about a record that only the predecessor has. */
  public static final String RECORD_REMOVED = "record-removed";

  private final Graph graph;
  private final Snapshots snapshots;

  /**
   * A store.
   *
   * @param boundIds how many ids its ledger has bound to their content
   * @param snapshots in the order in which they came in
   */
  public record Store(StoreName name, long boundIds, List<Snapshot> snapshots) {}

  public Stores(Graph graph) {
    this.graph = graph;
    snapshots = new Snapshots(graph);
  }

  public List<StoreName> names() {
    return graph.read(Cypher.file("store/stores"), row -> new StoreName(row.string("name")));
  }

  public List<Store> all() {
    return names().stream().map(this::store).toList();
  }

  public Store get(StoreName name) {
    List<StoreName> names = names();
    if (!names.contains(name)) {
      String advice =
          names.isEmpty()
              ? "Importing into a store makes it."
              : TextUtils.advice(name.value(), names.stream().map(StoreName::value).toList());
      throw Problem.notFound("There is no store " + TextUtils.quote(name.value()) + ". " + advice);
    }
    return store(name);
  }

  private Store store(StoreName name) {
    return new Store(
        name,
        graph
            .readFirst(Cypher.file("store/ledger-size").with("ledger", name.ledger()))
            .orElseThrow()
            .number("entries"),
        snapshotsOf(name));
  }

  /** The oldest first. */
  public List<Snapshot> snapshotsOf(StoreName name) {
    return snapshots.all().stream()
        .filter(snapshot -> name.equals(snapshot.store()))
        .sorted(Comparator.comparing(Snapshot::importedAt))
        .toList();
  }

  /** What an {@code id-reused} finding's record was before, while its store still has that. */
  public Optional<Diffs.Rewrite> rewriteOf(Snapshot snapshot, Finding finding) {
    if (snapshot.store() == null || !finding.rule().equals(ID_REUSED)) {
      return Optional.empty();
    }
    List<Snapshot> earlier =
        snapshotsOf(snapshot.store()).stream()
            .takeWhile(other -> !other.id().equals(snapshot.id()))
            .toList();
    return Optional.ofNullable(
        new Diffs(graph)
            .rewrites(snapshot.store(), snapshot.key(), List.of(finding.record()), earlier)
            .get(finding.record()));
  }
}
