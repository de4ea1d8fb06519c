package dev.stemma.explore;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Graph;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.topology.Sharing;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Traces a record's members to their origins. */
public final class Origins {
  private static final int ORIGINS_SHOWN = 1000;

  private final Graph graph;
  private final Records records;

  public Origins(Graph graph) {
    this.graph = graph;
    this.records = new Records(graph);
  }

  /** Among the members of one bearing, or of all if it is null. */
  public SharedOrigins shared(Snapshot snapshot, Ref record, @Nullable Bearing bearing) {
    records.require(snapshot, record);
    List<Ref> members = Members.of(graph, snapshot, record).with(bearing);
    return among(members, bearing, Ancestry.fetch(graph, snapshot, members));
  }

  /**
   * What a reader needs to see: support and contradiction each by itself, and all members together
   * if that shows a group that the sides do not. Empty for a record without members.
   */
  public List<SharedOrigins> bySide(Snapshot snapshot, Ref record) {
    records.require(snapshot, record);
    Members members = Members.of(graph, snapshot, record);
    Ancestry ancestry = Ancestry.fetch(graph, snapshot, members.all());
    List<SharedOrigins> sides =
        Stream.of(Bearing.SUPPORTS, Bearing.CONTRADICTS)
            .map(side -> among(members.with(side), side, ancestry))
            .filter(side -> side.members() > 0)
            .collect(toCollection(ArrayList::new));
    SharedOrigins all = among(members.all(), null, ancestry);
    Set<SharedOrigins.Group> seen =
        sides.stream().flatMap(side -> side.groups().stream()).collect(toSet());
    if (sides.isEmpty() ? all.members() > 0 : !seen.containsAll(all.groups())) {
      sides.add(all);
    }
    return sides;
  }

  private static SharedOrigins among(
      List<Ref> members, @Nullable Bearing bearing, Ancestry ancestry) {
    List<RoaringBitmap> origins = members.stream().map(ancestry::originsOf).toList();
    Sharing sharing = Sharing.among(origins);
    RoaringBitmap sources = ancestry.outsideSources();
    RoaringBitmap loops = ancestry.loops();
    List<SharedOrigins.Group> groups =
        sharing.groups().stream()
            .map(
                group ->
                    new SharedOrigins.Group(
                        ancestry.named(group.origins()).stream().limit(ORIGINS_SHOWN).toList(),
                        group.origins().getCardinality(),
                        group.members().stream().mapToObj(members::get).toList(),
                        ancestry.named(RoaringBitmap.and(group.origins(), loops)),
                        loops.contains(group.origins())))
            .toList();
    int withoutSource =
        (int) origins.stream().filter(each -> !RoaringBitmap.intersects(each, sources)).count();
    return new SharedOrigins(bearing, members.size(), sharing.atMost(), groups, withoutSource);
  }
}
