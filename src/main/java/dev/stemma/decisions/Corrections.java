package dev.stemma.decisions;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.model.Triage;
import dev.stemma.store.FieldChange;
import dev.stemma.store.Staging;
import dev.stemma.store.Stores;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Accepts that one record has new content, and leaves the rest of its store's ledger as it is. */
public final class Corrections {
  private final Graph graph;
  private final Staging staging;
  private final TriageTrail triage;
  private final DecisionLog log;

  public Corrections(Graph graph, Staging staging, TriageTrail triage) {
    this.graph = graph;
    this.staging = staging;
    this.triage = triage;
    log = new DecisionLog(graph, "correction");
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
    Optional<Correction> made;
    try (Staging.Lease lease = staging.begin()) {
      lease.lockLedger(store, () -> {});
      made =
          graph.transaction(
              tx ->
                  tx
                      .run(
                          Cypher.file("decisions/rebind")
                              .on(snapshot.key(), finding.record())
                              .with("ledger", store.ledger())
                              .with("store", store.value()))
                      .stream()
                      .findFirst()
                      .map(
                          row ->
                              List.of(
                                  finding.record().kind(),
                                  finding.record().id(),
                                  row.string("beforeHash"),
                                  row.string("afterHash"),
                                  Objects.toString(row.stringOrNull("before"), ""),
                                  row.string("after"),
                                  finding.key()))
                      .map(
                          about ->
                              correction(
                                  log.append(
                                          tx,
                                          snapshot,
                                          List.of(
                                              new DecisionLog.Draft(
                                                  about, null, "accepted", signature)))
                                      .get(0))));
    }
    Correction correction =
        made.or(() -> of(snapshot, finding))
            .orElseThrow(
                () ->
                    Problem.badRequest(
                        "The ledger no longer binds this id to other content, so there is nothing"
                            + " to accept."));
    triage.mark(snapshot, finding, Triage.Status.ACCEPTED, signature);
    return correction;
  }

  /**
   * The one that was accepted for this finding, unless its record has been corrected again since.
   */
  public Optional<Correction> of(Snapshot snapshot, Finding finding) {
    return Stream.ofNullable(snapshot.store())
        .filter(store -> finding.rule().equals(Stores.ID_REUSED))
        .flatMap(store -> log.entries(store).stream())
        .filter(
            entry ->
                entry
                    .about()
                    .subList(0, 2)
                    .equals(List.of(finding.record().kind(), finding.record().id())))
        .reduce((older, newer) -> newer)
        .filter(entry -> entry.about().get(6).equals(finding.key()))
        .map(Corrections::correction);
  }

  /** The oldest first. */
  public List<Correction> in(StoreName store) {
    return log.entries(store).stream().map(Corrections::correction).toList();
  }

  private static Correction correction(DecisionLog.Entry entry) {
    List<String> parts = entry.about();
    boolean known = !parts.get(4).isEmpty();
    return new Correction(
        new Ref(parts.get(0), parts.get(1)),
        parts.get(2),
        parts.get(3),
        known ? Json.read(parts.get(4)) : null,
        known ? FieldChange.between(parts.get(4), parts.get(5)) : List.of(),
        entry.by(),
        entry.reason(),
        entry.at());
  }
}
