package dev.stemma.browse;

import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** All that a drawing knows of records. It can show or count none that its source lacks. */
public interface RecordSource {
  /** For each record, those one link away. */
  Map<Ref, List<Neighbour>> nextTo(
      Collection<Ref> records, List<LinkType> types, Direction direction);

  /** At any depth, the nearest first. */
  List<Neighbour> beyond(Ref record, List<LinkType> types, Direction direction);

  /** These records, and the links between them. */
  Subgraph among(Page<Ref> records);

  List<DrawnRecord> describe(List<Ref> records);
}
