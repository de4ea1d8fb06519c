package dev.stemma.figure;

import dev.stemma.browse.Direction;
import dev.stemma.browse.FoldedGraph;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where someone has got to in a record's drawing.
 *
 * @param view null to let the record and the room decide
 * @param size the room that it is for
 */
public record Exploration(Ref focus, @Nullable FigureView view, Moves moves, PrintSize size) {
  public Exploration {
    if (view == FigureView.OVERLAP) {
      throw Problem.badRequest(
          "An overlap cannot be explored. Use the view `lineage`, `support` or `origins`.");
    }
    if (view == FigureView.ORIGINS && moves.needFullView()) {
      throw Problem.badRequest(
          "The view `origins` can be doubted, but has nothing to open, hide or mark a path on. Use"
              + " `support`.");
    }
  }

  /**
   * What has been asked of a drawing. See {@link FoldedGraph.View} for the first five.
   *
   * @param shown records to draw wherever they lie
   * @param doubted records whose failure is to be followed through the drawing
   * @param path two records to mark the way between. With fewer, none is marked
   */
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

    public Moves {
      if (path.size() > 2) {
        throw Problem.badRequest("A path has two ends. Name no more than two records.");
      }
    }

    boolean needFullView() {
      return !Stream.of(up, down, stepped, traced, hidden, path).allMatch(Collection::isEmpty);
    }
  }

  /** As a record's page opens. */
  public static Exploration of(Ref record) {
    return new Exploration(record, null, Moves.NONE, PrintSize.PAGE);
  }

  /** The records to walk to, in the view of support or in that of lineage. */
  public FoldedGraph.View walk(boolean support) {
    return new FoldedGraph.View(
        focus,
        support,
        Map.of(Direction.UP, moves.up(), Direction.DOWN, moves.down()),
        moves.stepped(),
        moves.traced(),
        moves.hidden(),
        size == PrintSize.COLUMN);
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
    return !moves.doubted().isEmpty() || !moves.path().isEmpty();
  }
}
