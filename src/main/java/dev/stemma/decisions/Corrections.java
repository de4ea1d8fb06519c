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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Accepts that some records have new content, or are gone, and leaves the rest of its store's
 * ledger as it is.
 */
public record Corrections(
    Graph graph, Staging staging, Stores stores, TriageTrail triage, DecisionLog log) {
  private static final String ACCEPTED = "accepted";

  public Corrections(
      Graph graph, SnapshotCache cache, Staging staging, Stores stores, TriageTrail triage) {
    this(graph, staging, stores, triage, new DecisionLog(graph, cache, "correction"));
  }

  /** Also marks the finding as accepted. Later imports are checked against the new content. */
  public Correction accept(Snapshot snapshot, Finding finding, DecisionLog.Signature signature) {
    acceptAll(snapshot, List.of(finding), signature);
    return of(snapshot, finding)
        .orElseThrow(
            () ->
                Problem.badRequest(
                    "The ledger no longer binds this id to other content, so there is nothing to"
                        + " accept."));
  }

  /** All or nothing. Gives how many of them now stand as corrections. */
  public int acceptAll(Snapshot snapshot, List<Finding> findings, DecisionLog.Signature signature) {
    StoreName store = snapshot.store();
    if (store == null
        || findings.isEmpty()
        || !findings.stream().allMatch(Corrections::canAnswer)) {
      throw Problem.badRequest(
          "Choose findings of `%s` or `%s`: only those can be accepted as corrections. Mark any other as accepted."
              .formatted(Stores.ID_REUSED, Stores.RECORD_REMOVED));
    }
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      Set<String> answered = answeredIn(store, snapshot.follows());
      graph.transaction(
          tx ->
              log.append(
                  tx,
                  snapshot,
                  findings.stream()
                      .distinct()
                      .filter(finding -> !isRemoval(finding) || !answered.contains(finding.key()))
                      .flatMap(finding -> apply(tx, snapshot, store, finding))
                      .map(about -> new DecisionLog.Draft(about, null, ACCEPTED, signature))
                      .toList()));
    }
    Set<String> answered = answeredIn(store, snapshot.follows());
    List<TriageTrail.Target> accepted =
        findings.stream()
            .distinct()
            .filter(finding -> answered.contains(finding.key()))
            .map(
                finding ->
                    new TriageTrail.Target(
                        finding.key(), Marks.slotOf(finding.rule(), finding.record())))
            .toList();
    triage.markAll(snapshot, accepted, Triage.Status.ACCEPTED, signature);
    return accepted.size();
  }

  /** Whether it says that a record was rewritten or removed. */
  public static boolean canAnswer(Finding finding) {
    return Stores.ON_CHANGES.contains(finding.rule());
  }

  private static boolean isRemoval(Finding finding) {
    return finding.rule().equals(Stores.RECORD_REMOVED);
  }

  /**
   * The keys of the findings that a standing correction answers, in a version with this
   * predecessor.
   */
  public Set<String> answeredIn(StoreName store, @Nullable String predecessor) {
    return in(store).stream()
        .filter(each -> each.latest() && each.holdsAfter(predecessor))
        .map(Correction::finding)
        .collect(toSet());
  }

  /**
   * Changes the ledger, and gives what the entry is about, unless there is nothing to change. A
   * removed record's id stays bound, so that it cannot come back as something else.
   */
  private static Stream<List<String>> apply(
      Graph.Transaction tx, Snapshot snapshot, StoreName store, Finding finding) {
    if (isRemoval(finding)) {
      tx.run(Cypher.file("store/ledger-changed").with("store", store.value()));
      return Stream.of(
          List.of(
              finding.record().kind(),
              finding.record().id(),
              "",
              "",
              "",
              "",
              finding.key(),
              requireNonNull(snapshot.follows())));
    }
    return tx
        .run(
            Cypher.file("decisions/rebind")
                .on(snapshot.key(), finding.record())
                .with("ledger", store.ledger())
                .with("store", store.value()))
        .stream()
        .map(row -> aboutOf(finding, row));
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
                        List.of(record.kind(), record.id()),
                        null,
                        DecisionLog.WITHDRAWN,
                        signature)));
          });
      triage.markAll(
          first,
          List.of(
              new TriageTrail.Target(
                  standing.finding(),
                  Marks.slotOf(
                      standing.removal() ? Stores.RECORD_REMOVED : Stores.ID_REUSED, record))),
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
        .filter(store -> canAnswer(finding))
        .flatMap(store -> latestOn(finding.record(), in(store)))
        .filter(
            correction ->
                correction.finding().equals(finding.key())
                    && correction.holdsAfter(snapshot.follows()));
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
        parts.size() > 7 ? parts.get(7) : null,
        latest);
  }
}
