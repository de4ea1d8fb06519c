package dev.stemma.decisions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.store.FieldChange;
import dev.stemma.store.SnapshotCache;
import dev.stemma.store.Staging;
import dev.stemma.store.Stores;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Accepts that one record has new content, and leaves the rest of its store's ledger as it is. */
public record Corrections(
    Graph graph, Staging staging, Stores stores, TriageTrail triage, DecisionLog log) {
  private static final String ACCEPTED = "accepted";
  private static final String WITHDRAWN = "withdrawn";

  public Corrections(
      Graph graph, SnapshotCache cache, Staging staging, Stores stores, TriageTrail triage) {
    this(graph, staging, stores, triage, new DecisionLog(graph, cache, "correction"));
  }

  /** Also marks the finding as accepted. Later imports are checked against the new content. */
  public Correction accept(Snapshot snapshot, Finding finding, DecisionLog.Signature signature) {
    StoreName store = snapshot.store();
    if (store == null || !finding.rule().equals(Stores.ID_REUSED)) {
      throw Problem.badRequest(
          "Only a finding of `"
              + Stores.ID_REUSED
              + "` can be accepted as a correction. Mark any other as accepted.");
    }
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      graph.transaction(
          tx ->
              log.append(
                  tx,
                  snapshot,
                  tx
                      .run(
                          Cypher.file("decisions/rebind")
                              .on(snapshot.key(), finding.record())
                              .with("ledger", store.ledger())
                              .with("store", store.value()))
                      .stream()
                      .map(
                          row ->
                              new DecisionLog.Draft(
                                  aboutOf(finding, row), null, ACCEPTED, signature))
                      .toList()));
    }
    Correction correction =
        of(snapshot, finding)
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        "The ledger no longer binds this id to other content, so there is nothing"
                            + " to accept."));
    triage.mark(snapshot, finding, Triage.Status.ACCEPTED, signature);
    return correction;
  }

  private static List<String> aboutOf(Finding finding, Row rebound) {
    return List.of(
        finding.record().kind(),
        finding.record().id(),
        rebound.string("beforeHash"),
        rebound.string("afterHash"),
        Objects.toString(rebound.stringOrNull("before"), ""),
        rebound.string("after"),
        finding.key());
  }

  /** The one that {@link #of} gives. */
  public Correction withdraw(Snapshot snapshot, Finding finding, DecisionLog.Signature signature) {
    if (of(snapshot, finding).isEmpty()) {
      throw Problem.notFound(
          "No correction stands for this finding. If its record was corrected again since, withdraw"
              + " that first.");
    }
    return withdraw(requireNonNull(snapshot.store()), finding.record(), signature);
  }

  /**
   * Takes back the latest on a record: the store expects the earlier content again, and the finding
   * is open.
   */
  public Correction withdraw(StoreName store, Ref record, DecisionLog.Signature signature) {
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      List<Correction> all = in(store);
      Correction standing =
          latestOn(record, all)
              .orElseThrow(
                  () ->
                      Problem.notFound(
                          "No correction of the %s stands in the store %s."
                              .formatted(record, store)));
      // What is recorded on the first snapshot holds for all.
      Snapshot first =
          stores.snapshotsOf(store).stream()
              .findFirst()
              .orElseThrow(
                  () ->
                      Problem.badRequest(
                          "The store "
                              + store
                              + " has no snapshot left. Clear its ledger instead."));
      graph.transaction(
          tx -> {
            tx.run(
                Cypher.file("decisions/restore-binding")
                    .on(first.key(), record)
                    .with("store", store.value())
                    .with("ledger", store.ledger())
                    .with("before", standing.beforeHash())
                    .with("after", standing.afterHash()));
            return log.append(
                tx,
                first,
                List.of(
                    new DecisionLog.Draft(
                        List.of(record.kind(), record.id()), null, WITHDRAWN, signature)));
          });
      triage.markAll(
          first,
          List.of(
              new TriageTrail.Target(standing.finding(), Marks.slotOf(Stores.ID_REUSED, record))),
          Triage.Status.OPEN,
          signature);
      return in(store).get(all.indexOf(standing));
    }
  }

  /**
   * The one that was accepted for this finding, unless it was withdrawn or its record corrected
   * again.
   */
  public Optional<Correction> of(Snapshot snapshot, Finding finding) {
    return Optional.ofNullable(snapshot.store())
        .filter(store -> finding.rule().equals(Stores.ID_REUSED))
        .flatMap(store -> latestOn(finding.record(), in(store)))
        .filter(correction -> correction.finding().equals(finding.key()));
  }

  private static Optional<Correction> latestOn(Ref record, List<Correction> all) {
    return all.stream().filter(each -> each.latest() && each.record().equals(record)).findFirst();
  }

  /** The oldest first, and the withdrawn ones too. */
  public List<Correction> in(StoreName store) {
    List<DecisionLog.Entry> entries = log.entries(store);
    // For each record, the positions of its corrections that stand. A withdrawal takes the last.
    Map<Ref, Deque<Integer>> standing = new HashMap<>();
    Map<Integer, Correction.Withdrawal> withdrawals = new HashMap<>();
    for (int position = 0; position < entries.size(); position++) {
      DecisionLog.Entry entry = entries.get(position);
      Deque<Integer> ofRecord =
          standing.computeIfAbsent(recordOf(entry), record -> new ArrayDeque<>());
      if (entry.decision().equals(ACCEPTED)) {
        ofRecord.push(position);
      } else {
        withdrawals.put(
            ofRecord.pop(), new Correction.Withdrawal(entry.by(), entry.reason(), entry.at()));
      }
    }
    Set<Integer> latest =
        standing.values().stream()
            .flatMap(positions -> positions.stream().limit(1))
            .collect(toSet());
    return IntStream.range(0, entries.size())
        .filter(position -> entries.get(position).decision().equals(ACCEPTED))
        .mapToObj(
            position ->
                correction(
                    entries.get(position), withdrawals.get(position), latest.contains(position)))
        .toList();
  }

  private static Ref recordOf(DecisionLog.Entry entry) {
    return new Ref(entry.about().get(0), entry.about().get(1));
  }

  private static Correction correction(
      DecisionLog.Entry entry, Correction.@Nullable Withdrawal withdrawal, boolean latest) {
    List<String> parts = entry.about();
    boolean known = !parts.get(4).isEmpty();
    return new Correction(
        recordOf(entry),
        parts.get(2),
        parts.get(3),
        known ? Json.read(parts.get(4)) : null,
        known ? FieldChange.between(parts.get(4), parts.get(5)) : List.of(),
        entry.by(),
        entry.reason(),
        entry.at(),
        withdrawal,
        parts.get(6),
        latest);
  }
}
