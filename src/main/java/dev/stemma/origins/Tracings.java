package dev.stemma.origins;

import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import java.util.List;
import java.util.stream.Stream;

/** Some records' ancestry, fetched once and traced both as recorded and as decided. */
record Tracings(Tracing recorded, Tracing decided) {
  static Tracings of(Graph graph, Snapshot snapshot, List<Ref> records) {
    List<SameOrigin> standing = new SameOrigins(graph).standing(snapshot);
    // A root that was called the same as one of ours brings its own sources along.
    List<Ref> starts =
        Stream.concat(records.stream(), standing.stream().flatMap(SameOrigin::both)).toList();
    Ancestry ancestry = AncestrySearch.of(graph, snapshot, starts);
    Tracing recorded = ancestry.trace(records.stream());
    return new Tracings(
        recorded, standing.isEmpty() ? recorded : ancestry.with(standing).trace(records.stream()));
  }

  boolean hasDecisions() {
    return !decided.equals(recorded);
  }
}
