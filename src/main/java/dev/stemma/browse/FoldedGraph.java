package dev.stemma.browse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lineage small enough to draw, in which what is left out shows as folds that can be opened.
 *
 * @param contents the records that each fold holds, in the order in which opening shows them
 */
public record FoldedGraph(
    List<RecordSummary> nodes,
    List<Subgraph.Edge> edges,
    List<Fold> folds,
    @JsonIgnore Map<Fold, List<Neighbour>> contents) {

  /** Once it has this many records, nothing more opens. */
  public static final int MOST_RECORDS = 1200;

  /** How many more records each opening of a fold shows. */
  public static final int OPENED_AT_ONCE = 100;

  /**
   * Records that are not shown, next to one that is.
   *
   * @param count for a fan, how many more records {@code at} is linked with; for a chain, how many
   *     links lead from it to {@code end}
   * @param end the far end of a chain, which is shown; null for a fan
   */
  public record Fold(Ref at, Direction direction, long count, @Nullable Ref end) {}

  /**
   * Records that are shown however far away they lie.
   *
   * @param leading those that a fan also shows first, in place of others
   */
  public record Pins(List<Ref> leading, List<Ref> others) {
    public static final Pins NONE = new Pins(List.of(), List.of());
  }

  /**
   * What to show.
   *
   * @param support whether to go by way of a claim's evaluations, and towards the sources only
   * @param opened for each direction, the records whose folds were opened, once for each time
   * @param stepped the records whose neighbours are wanted, on both sides
   * @param traced the records to follow all the way to their origins
   * @param hidden the types of link not to follow
   */
  public record View(
      Ref focus,
      boolean support,
      Map<Direction, List<Ref>> opened,
      List<Ref> stepped,
      List<Ref> traced,
      Set<LinkType> hidden) {
    List<LinkType> followed() {
      return Stream.of(LinkType.values())
          .filter(type -> type.has(LinkType.Trait.LINEAGE) && !hidden.contains(type))
          // Who made a record is no part of its support.
          .filter(
              type ->
                  !support
                      || !type.has(LinkType.Trait.MAKERS)
                      || type.has(LinkType.Trait.ACTIVITIES))
          .toList();
    }

    public static View of(Ref focus, boolean support) {
      return new View(focus, support, Map.of(), List.of(), List.of(), Set.of());
    }
  }

  public static FoldedGraph of(RecordSource source, View view, Pins pins) {
    return new FoldedGraphBuilder(source, view, pins).outline();
  }
}
