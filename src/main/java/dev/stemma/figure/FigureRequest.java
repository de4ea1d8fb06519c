package dev.stemma.figure;

import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.reviews.OverlapScope;
import dev.stemma.util.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Which figure is wanted as a file: a finding's, a record's, or with neither the map of the
 * snapshot.
 *
 * @param view null for that on which the record's page opens
 * @param drawn how many of a finding's records
 */
public record FigureRequest(
    @Nullable Finding finding,
    @Nullable Ref record,
    @Nullable FigureView view,
    Exploration.Moves moves,
    OverlapScope overlap,
    int drawn,
    @Nullable Flow flow,
    PrintSize size) {
  Exploration exploring(Ref focus) {
    return new Exploration(focus, view, moves, size);
  }

  public FigureRequest {
    if (finding == null && record == null && view != null) {
      throw Problem.badRequest("A view is of one record. Name that too.");
    }
    if (finding == null
        && (record == null || view == FigureView.OVERLAP)
        && !moves.equals(Exploration.Moves.NONE)) {
      throw Exploration.notExplorable();
    }
    if (moves.path().size() == 1) {
      throw Problem.badRequest("A path has two ends. Give `path` twice.");
    }
  }
}
