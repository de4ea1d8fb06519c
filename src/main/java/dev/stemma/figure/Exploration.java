package dev.stemma.figure;

import dev.stemma.browse.Direction;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where someone has got to in a record's drawing.
 *
 * @param shown records to draw wherever they lie
 * @param doubted records whose failure is to be followed through the drawing
 * @param path two records to mark the way between. With fewer, none is marked
 */
public record Exploration(
    FoldedGraph.View view, List<Ref> shown, List<Ref> doubted, List<Ref> path) {
  public Exploration {
    if (path.size() > 2) {
      throw Problem.badRequest("A path has two ends. Name no more than two records.");
    }
  }

  /** What has been asked of a drawing. See {@link FoldedGraph.View} for the first five. */
  public record Moves(
      List<Ref> up,
      List<Ref> down,
      List<Ref> stepped,
      List<Ref> traced,
      Set<LinkType> hidden,
      List<Ref> shown,
      List<Ref> doubted,
      List<Ref> path) {
    public static final Moves NONE =
        new Moves(
            List.of(), List.of(), List.of(), List.of(), Set.of(), List.of(), List.of(), List.of());

    /** {@code support} is the view to take if none is named. */
    public Exploration from(Ref focus, @Nullable FigureView view, boolean support) {
      if (view == FigureView.OVERLAP) {
        throw Problem.badRequest(
            "An overlap cannot be explored. Use the view `lineage` or `support`.");
      }
      return new Exploration(
          new FoldedGraph.View(
              focus,
              view == null ? support : view == FigureView.SUPPORT,
              Map.of(Direction.UP, up, Direction.DOWN, down),
              stepped,
              traced,
              hidden),
          shown,
          doubted,
          path);
    }
  }

  /**
   * For a figure that would ignore it: with no marks, it could pass for one in which nothing falls.
   */
  static Problem notExplorable() {
    return Problem.badRequest(
        "Only a record's lineage or support can be opened, doubted or marked. Name the record, with"
            + " one of those views.");
  }

  boolean asksForMarks() {
    return !doubted.isEmpty() || !path.isEmpty();
  }

  /** As a record's page opens. */
  public static Exploration of(Ref record, boolean support) {
    return new Exploration(FoldedGraph.View.of(record, support), List.of(), List.of(), List.of());
  }
}
