package dev.stemma.decisions;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Graph;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import java.util.List;
import java.util.Map;

/** The marks that people have put on findings. A finding's key carries them to later snapshots. */
public final class TriageTrail {
  private final DecisionLog log;

  public TriageTrail(Graph graph) {
    log = new DecisionLog(graph, "triage");
  }

  public Triage mark(
      Snapshot snapshot, Finding finding, Triage.Status status, DecisionLog.Signature signature) {
    return triage(log.append(snapshot, List.of(finding.key()), status.toString(), signature));
  }

  /** The oldest first. */
  public List<Triage> of(Snapshot snapshot, Finding finding) {
    return byKey(snapshot).getOrDefault(finding.key(), List.of());
  }

  /** The trail of each finding that has one, by its key. */
  public Map<String, List<Triage>> byKey(Snapshot snapshot) {
    return log.entries(snapshot).stream()
        .collect(groupingBy(entry -> entry.about().get(0), mapping(TriageTrail::triage, toList())));
  }

  public Map<String, Triage> latestByKey(Snapshot snapshot) {
    return log.entries(snapshot).stream()
        .collect(
            toMap(entry -> entry.about().get(0), TriageTrail::triage, (older, newer) -> newer));
  }

  private static Triage triage(DecisionLog.Entry entry) {
    return new Triage(
        Triage.Status.parse(entry.decision()), entry.by(), entry.reason(), entry.at());
  }
}
