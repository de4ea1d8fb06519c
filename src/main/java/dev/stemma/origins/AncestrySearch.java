package dev.stemma.origins;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import java.util.List;

/**
 * Fetches the ancestry of some records.
 *
 * <p>Cypher searches from one record at a time, so a thousand members on top of one long chain
 * would walk it a thousand times. The search therefore goes in rounds, each as deep as the width of
 * its frontier allows, and no round starts from a record that an earlier one has covered.
 */
public final class AncestrySearch {
  private static final int STEPS_PER_ROUND = 32_768;

  /** From more records than this, a round takes one step: they might all lead into one hub. */
  private static final int WIDE = 32;

  /** Depths are powers of this, because each depth is a query that must be planned. */
  private static final int DEPTH_FACTOR = 8;

  private AncestrySearch() {}

  public static Ancestry of(Graph graph, Snapshot snapshot, List<Ref> records) {
    var found = new Ancestry.Builder(snapshot);
    records.forEach(found::numberOf);
    for (List<Ref> frontier = found.frontierFrom(0); !frontier.isEmpty(); ) {
      int known = found.size();
      graph.stream(
          Cypher.file("read/ancestry")
              .fill("depth", String.valueOf(depthFor(frontier.size())))
              .with("records", snapshot.key().keysOf(frontier)),
          found::add);
      frontier = found.frontierFrom(known);
    }
    return found.build();
  }

  private static int depthFor(int width) {
    int depth = width > WIDE ? 0 : STEPS_PER_ROUND;
    while (depth > STEPS_PER_ROUND / width) {
      depth /= DEPTH_FACTOR;
    }
    return depth;
  }
}
