package dev.stemma.support;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.graph.Graph;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Problem;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets an auditor record that something is retracted. That changes no record and no finding. */
public final class Retractions {
  private final RetractionTrail trail;
  private final Records records;
  private final Support support;

  public Retractions(Graph graph, Records records, Support support) {
    this.support = support;
    trail = new RetractionTrail(graph);
    this.records = records;
  }

  /** Every retraction that was recorded, and every withdrawal, the oldest first. */
  public List<Retraction> trail(Snapshot snapshot) {
    return trail.of(snapshot);
  }

  public Retraction retract(
      Snapshot snapshot, Ref record, @Nullable String date, DecisionLog.Signature signature) {
    records.require(snapshot, record);
    LocalDate day = Retraction.parseDate(date);
    // It is already tomorrow somewhere.
    if (day != null && day.isAfter(LocalDate.now(ZoneOffset.MAX))) {
      throw Problem.badRequest(day + " has not come yet. Give the day on which it was retracted.");
    }
    return trail.retract(snapshot, record, day, signature);
  }

  public Retraction withdraw(Snapshot snapshot, Ref record, DecisionLog.Signature signature) {
    if (standing(snapshot).noneMatch(record::equals)) {
      throw Problem.notFound(
          "Nobody has recorded that the %s is retracted. If its files say so, correct them and import them again."
              .formatted(record));
    }
    return trail.withdraw(snapshot, record, signature);
  }

  /**
   * As {@link Records#resolveTyped}, but in a store a retracted record may be gone from this
   * snapshot.
   */
  public Ref resolveRetracted(Snapshot snapshot, String typed) {
    List<Ref> named =
        standing(snapshot)
            .filter(ref -> ref.typed().equals(typed) || ref.id().equals(typed))
            .toList();
    return named.size() == 1 ? named.get(0) : records.resolveTyped(snapshot, typed);
  }

  private Stream<Ref> standing(Snapshot snapshot) {
    return support.of(snapshot).recordedRetractions().stream().map(Retraction::record);
  }
}
