package dev.stemma.browse;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The details of a stored snapshot. */
record StoredDetails(Graph graph, SnapshotCache cache, Snapshot snapshot) implements RecordDetails {
  private static final SnapshotCache.Sort<Set<Ref>> HOLDERS =
      new SnapshotCache.Sort<>("holders of findings", found -> 120L * found.size());

  @Override
  public Optional<List<Subgraph.Edge>> linksAmong(List<Ref> records) {
    return Optional.of(
        Subgraph.ofKeys(graph, Page.of(snapshot.key().keysOf(records), PageRequest.ALL)).edges());
  }

  @Override
  public List<DrawnRecord> describe(List<Ref> records) {
    return graph.read(
        Cypher.file("browse/drawn-records")
            .with("records", snapshot.key().keysOf(records))
            .with("linkRules", DrawnRecord.LINK_RULES),
        row -> DrawnRecord.of(snapshot, row));
  }

  @Override
  public Set<Ref> holdersOfFindings() {
    Cypher query = Cypher.file("browse/finding-holders").in(snapshot.key()).with("finding", "any");
    return cache.part(snapshot, HOLDERS, () -> new HashSet<>(graph.read(query, Row::ref)));
  }
}
