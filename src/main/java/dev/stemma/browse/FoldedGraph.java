package dev.stemma.browse;

import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A lineage small enough to draw, in which what is left out shows as folds that can be opened.
 *
 * <p>Each part of it costs time for what is shown, not for what is hidden, except that a chain is
 * walked once to learn its length.
 */
public record FoldedGraph(List<RecordSummary> nodes, List<Subgraph.Edge> edges, List<Fold> folds) {
  /**
   * Records that are not shown, next to one that is.
   *
   * @param count for a fan, how many more links {@code at} has; for a chain, how many links lead
   *     from it to {@code end}
   * @param end the far end of a chain, which is shown; null for a fan
   */
  public record Fold(Ref at, Direction direction, long count, @Nullable Ref end) {}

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
    public static View of(Ref focus) {
      return new View(focus, false, Map.of(), List.of(), List.of(), Set.of());
    }
  }
}
