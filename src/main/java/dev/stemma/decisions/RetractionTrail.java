package dev.stemma.decisions;

import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The retractions that auditors have recorded, as they are stored. */
public final class RetractionTrail {
  /** The retraction's own date may follow it. */
  private static final String RETRACTED = "retracted ";

  /** The fingerprint of what the files said follows it. */
  private static final String OVERRULED = "overruled ";

  private final DecisionLog log;

  public RetractionTrail(Graph graph, SnapshotCache cache) {
    log = new DecisionLog(graph, cache, "retraction");
  }

  public Retraction retract(
      Snapshot snapshot, Ref record, @Nullable LocalDate date, DecisionLog.Signature signature) {
    return append(snapshot, record, RETRACTED + Objects.toString(date, ""), signature);
  }

  public Retraction withdraw(Snapshot snapshot, Ref record, DecisionLog.Signature signature) {
    return append(snapshot, record, DecisionLog.WITHDRAWN, signature);
  }

  public Retraction overrule(
      Snapshot snapshot, Retraction inFiles, DecisionLog.Signature signature) {
    return append(snapshot, inFiles.record(), OVERRULED + inFiles.fingerprint(), signature);
  }

  private Retraction append(
      Snapshot snapshot, Ref record, String decision, DecisionLog.Signature signature) {
    return retraction(
        log.append(
            snapshot,
            new DecisionLog.Draft(List.of(record.kind(), record.id()), null, decision, signature)));
  }

  /** The oldest first. */
  public List<Retraction> of(Snapshot snapshot) {
    return log.entries(snapshot).stream().map(RetractionTrail::retraction).toList();
  }

  /** Of each record, only the latest entry counts. */
  public static Map<Ref, Retraction> latest(Stream<Retraction> trail) {
    return trail.collect(
        toMap(Retraction::record, entry -> entry, (older, newer) -> newer, LinkedHashMap::new));
  }

  private static Retraction retraction(DecisionLog.Entry entry) {
    return new Retraction(
        new Ref(entry.about().get(0), entry.about().get(1)),
        !entry.decision().startsWith(RETRACTED),
        StringUtils.stripToNull(StringUtils.substringAfter(entry.decision(), OVERRULED)),
        Retraction.parseDate(StringUtils.substringAfter(entry.decision(), RETRACTED)),
        entry.reason(),
        entry.by(),
        entry.at());
  }
}
