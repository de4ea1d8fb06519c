package dev.stemma.browse;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.util.Page;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A whole snapshot, as the database has it. */
record StoredRecords(Graph graph, Neighbours neighbours, Snapshot snapshot)
    implements RecordSource {
  @Override
  public Map<Ref, List<Neighbours.Neighbour>> nextTo(
      Collection<Ref> records, List<LinkType> types, Direction direction) {
    return neighbours.nextTo(records, new Neighbours.Way(snapshot.edition(), types, direction));
  }

  @Override
  public List<Neighbours.Neighbour> beyond(Ref record, List<LinkType> types, Direction direction) {
    return neighbours.beyond(
        snapshot, record, new Neighbours.Way(snapshot.edition(), types, direction));
  }

  @Override
  public Subgraph among(Page<Ref> records) {
    return Subgraph.fetch(graph, snapshot, records);
  }

  @Override
  public List<DrawnRecord> describe(List<Ref> records) {
    return graph.read(
        Cypher.file("browse/drawn-records")
            .with("records", snapshot.key().keysOf(records))
            .with("linkRules", DrawnRecord.LINK_RULES),
        row -> DrawnRecord.of(snapshot, row));
  }
}
