package dev.stemma.browse;

import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
  public Map<Ref, Detail> describe(List<Ref> records) {
    return graph
        .read(
            Cypher.file("browse/drawn-records")
                .with("records", snapshot.key().keysOf(records))
                .with("linkRules", DrawnRecord.LINK_RULES))
        .stream()
        .collect(
            toMap(
                Row::ref,
                row ->
                    new Detail(
                        row.has("recordedAt")
                            ? LocalDate.ofInstant(row.instant("recordedAt"), ZoneOffset.UTC)
                                .toString()
                            : row.stringOrNull("date"),
                        row.rows("findings").stream().map(DrawnRecord.Found::of).toList())));
  }

  @Override
  public Set<Ref> holdersOfFindings() {
    Cypher query = Cypher.file("browse/finding-holders").in(snapshot.key()).with("finding", "any");
    return cache.part(snapshot, HOLDERS, () -> new HashSet<>(graph.read(query, Row::ref)));
  }
}
