package dev.stemma.figure;

import dev.stemma.browse.FoldedGraph;
import dev.stemma.model.Ref;
import dev.stemma.util.Problem;
import java.util.List;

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

  /** As a record's page opens. */
  public static Exploration of(Ref record, boolean support) {
    return new Exploration(FoldedGraph.View.of(record, support), List.of(), List.of(), List.of());
  }
}
