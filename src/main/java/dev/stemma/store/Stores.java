package dev.stemma.store;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Looks up stores. A store lasts while it has a snapshot, a ledger or decisions. */
public record Stores(Graph graph, Snapshots snapshots) {
  /** The rule whose findings say that a record was rewritten. */
  public static final String ID_REUSED = "id-reused";

  /** The rule whose findings are about a record that only the predecessor has. */
  public static final String RECORD_REMOVED = "record-removed";

  /** Both of those. */
  public static final Set<String> ON_CHANGES = Set.of(ID_REUSED, RECORD_REMOVED);

  /**
   * A store.
   *
   * @param boundIds how many ids its ledger has bound to their content
   * @param snapshots in the order in which they came in
   */
  public record Store(StoreName name, long boundIds, List<Snapshot> snapshots) {}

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
              : Typos.advice(name.value(), names.stream().map(StoreName::value).toList());
      throw Problem.notFound("There is no store " + UserText.quote(name.value()) + ". " + advice);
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
}
