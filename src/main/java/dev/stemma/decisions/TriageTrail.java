package dev.stemma.decisions;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.stemma.graph.Graph;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Triage;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.Enums;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The marks that people have put on findings. A finding's key carries them to later snapshots. */
public final class TriageTrail {

  private static final SnapshotCache.Sort<Marks> MARKS =
      new SnapshotCache.Sort<>("marks", marks -> 200L * marks.byKey().size());

  private final DecisionLog log;
  private final SnapshotCache cache;

  /** Enough of a finding to mark it. */
  public record Target(String key, String slot) {}

  public TriageTrail(Graph graph, SnapshotCache cache) {
    this.cache = cache;
    log = new DecisionLog(graph, cache, "triage");
  }

  public Triage mark(
      Snapshot snapshot, Finding finding, Triage.Status status, DecisionLog.Signature signature) {
    return triage(
        log.append(
            snapshot,
            draft(
                new Target(finding.key(), Marks.slotOf(finding.rule(), finding.record())),
                status,
                signature)));
  }

  /** All or nothing. Gives how many did not have just that mark already. */
  public int markAll(
      Snapshot snapshot,
      List<Target> findings,
      Triage.Status status,
      DecisionLog.Signature signature) {
    return log.append(
            snapshot, findings.stream().map(finding -> draft(finding, status, signature)).toList())
        .size();
  }

  /**
   * Gives those whose mark has lapsed the same mark and reason again, and says how many they were.
   */
  public int renew(Snapshot snapshot, List<Target> findings, @Nullable String by) {
    Marks marks = marksOn(snapshot);
    return log.append(
            snapshot,
            findings.stream()
                .flatMap(
                    finding ->
                        Stream.ofNullable(marks.lapsed(finding.key(), finding.slot()))
                            .map(
                                old ->
                                    draft(
                                        finding,
                                        old.status(),
                                        DecisionLog.Signature.of(by, old.reason()))))
                .toList())
        .size();
  }

  private static DecisionLog.Draft draft(
      Target finding, Triage.Status status, DecisionLog.Signature signature) {
    return new DecisionLog.Draft(
        List.of(finding.key()), finding.slot(), status.toString(), signature);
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

  public Marks marksOn(Snapshot snapshot) {
    List<DecisionLog.Entry> entries = log.entries(snapshot);
    return cache.part(
        snapshot,
        MARKS,
        entries,
        () -> {
          var marks = new Marks(new HashMap<>(), new HashMap<>());
          for (DecisionLog.Entry entry : entries) {
            Triage mark = triage(entry);
            marks.byKey().put(entry.about().get(0), mark);
            Optional.ofNullable(entry.slot()).ifPresent(slot -> marks.bySlot().put(slot, mark));
          }
          return marks;
        });
  }

  private static Triage triage(DecisionLog.Entry entry) {
    return new Triage(
        Enums.parse(Triage.Status.class, entry.decision()), entry.by(), entry.reason(), entry.at());
  }
}
