package dev.stemma.support;

import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.snapshots.Journal;
import java.util.List;
import java.util.stream.Stream;

/** The same-origin decisions as they are stored. A pair is kept in order, however it was named. */
final class SameOriginTrail {
  private static final String SAME = "same";
  private static final String WITHDRAWN = "withdrawn";

  private final Journal journal;

  SameOriginTrail(Graph graph) {
    journal = new Journal(graph, "same-origin");
  }

  SameOrigin append(
      Snapshot snapshot, Ref one, Ref other, boolean withdrawn, Journal.Signature signature) {
    List<String> parts =
        Stream.of(one, other).sorted().flatMap(ref -> Stream.of(ref.kind(), ref.id())).toList();
    return decision(journal.append(snapshot, parts, withdrawn ? WITHDRAWN : SAME, signature));
  }

  /** The oldest first. */
  List<SameOrigin> of(Snapshot snapshot) {
    return journal.entries(snapshot).stream().map(SameOriginTrail::decision).toList();
  }

  private static SameOrigin decision(Journal.Entry entry) {
    List<String> parts = entry.about();
    return new SameOrigin(
        new Ref(parts.get(0), parts.get(1)),
        new Ref(parts.get(2), parts.get(3)),
        entry.decision().equals(WITHDRAWN),
        entry.by(),
        entry.reason(),
        entry.at());
  }
}
