package dev.stemma.decisions;

import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.Enums;
import java.util.List;
import java.util.stream.Stream;

/** The same-origin decisions as they are stored. A pair is kept in order, however it was named. */
public final class SameOriginTrail {

  private final DecisionLog log;

  public SameOriginTrail(Graph graph, SnapshotCache cache) {
    log = new DecisionLog(graph, cache, "same-origin");
  }

  public SameOrigin append(
      Snapshot snapshot,
      Ref one,
      Ref other,
      SameOrigin.Decision decision,
      DecisionLog.Signature signature) {
    List<String> parts =
        Stream.of(one, other).sorted().flatMap(ref -> Stream.of(ref.kind(), ref.id())).toList();
    return decision(
        log.append(snapshot, new DecisionLog.Draft(parts, null, decision.toString(), signature)));
  }

  /** The oldest first. */
  public List<SameOrigin> of(Snapshot snapshot) {
    return log.entries(snapshot).stream().map(SameOriginTrail::decision).toList();
  }

  private static SameOrigin decision(DecisionLog.Entry entry) {
    List<String> parts = entry.about();
    return new SameOrigin(
        new Ref(parts.get(0), parts.get(1)),
        new Ref(parts.get(2), parts.get(3)),
        Enums.parse(SameOrigin.Decision.class, entry.decision()),
        entry.by(),
        entry.reason(),
        entry.at());
  }
}
