package dev.stemma.support;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.decisions.SameOriginTrail;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Problem;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lets an auditor record whether two records are one, and take that back. */
public record SameOrigins(SameOriginTrail trail, Records records, Support support) {
  /** Every decision and withdrawal, the oldest first. */
  public List<SameOrigin.Status> decisions(Snapshot snapshot) {
    return trail.of(snapshot).isEmpty() ? List.of() : support.of(snapshot).decisions().statuses();
  }

  /**
   * Records whether two records are one. That changes what is counted, never a record or a finding.
   */
  public SameOrigin decide(
      Snapshot snapshot,
      Ref one,
      Ref other,
      SameOrigin.Decision decision,
      DecisionLog.Signature signature) {
    if (decision == SameOrigin.Decision.WITHDRAWN) {
      return withdraw(snapshot, one, other, signature);
    }
    if (one.equals(other)) {
      throw Problem.badRequest("Name two different records.");
    }
    Optional<String> objection =
        support.holding(snapshot, List.of(one, other)).decisions().objectionTo(one, other);
    if (objection.isPresent() && decision.joins()) {
      throw Problem.badRequest(
          "The %s and the %s cannot be one. %s".formatted(one, other, objection.get()));
    }
    return trail.append(snapshot, one, other, decision, signature);
  }

  private SameOrigin withdraw(
      Snapshot snapshot, Ref one, Ref other, DecisionLog.Signature signature) {
    List<Ref> pair = Stream.of(one, other).sorted().toList();
    if (decisions(snapshot).stream()
        .noneMatch(each -> each.canBeWithdrawn() && each.entry().both().toList().equals(pair))) {
      throw Problem.notFound(
          "No decision stands on the %s and the %s. See the list of decisions."
              .formatted(one, other));
    }
    return trail.append(snapshot, one, other, SameOrigin.Decision.WITHDRAWN, signature);
  }

  /** A lapsed decision may name a record that is gone. */
  public Ref resolveDecided(Snapshot snapshot, String typed) {
    return records.resolveTyped(
        snapshot, typed, trail.of(snapshot).stream().flatMap(SameOrigin::both));
  }
}
