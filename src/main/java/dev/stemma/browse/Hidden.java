package dev.stemma.browse;

import dev.stemma.model.Ref;
import java.util.List;

/**
 * What one fold holds.
 *
 * @param records all of them, the nearest first
 * @param upFrom the drawn records that rest on some of them directly, and {@code downFrom} those on
 *     which some rest directly
 * @param upTo drawn records that a walk up through it comes to, and {@code downTo} likewise
 */
public record Hidden(
    List<Neighbour> records,
    List<Ref> upFrom,
    List<Ref> downFrom,
    List<Ref> upTo,
    List<Ref> downTo) {
  public FoldedGraph.Fold fold() {
    boolean up = !upFrom.isEmpty();
    return new FoldedGraph.Fold(
        (up ? upFrom : downFrom).get(0),
        up ? Direction.UP : Direction.DOWN,
        records.size(),
        (up ? upTo : downTo).stream().findFirst().orElse(null));
  }

  /** How many steps away the farthest is. */
  public int depth() {
    return records.stream().mapToInt(Neighbour::steps).max().orElse(0);
  }
}
