package dev.stemma.whatif;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import dev.stemma.store.Records;
import dev.stemma.support.Support;
import dev.stemma.util.Problem;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets an auditor record that something is retracted. That changes no record and no finding. */
public record Retractions(
    RetractionTrail trail, Records records, Support support, Summaries summaries) {
  /** Empty if nothing is retracted, which is known without reading the snapshot. */
  public Optional<RetractionEffects> effectsIn(Snapshot snapshot) {
    boolean mayHaveAny =
        !trail.of(snapshot).isEmpty()
            || records.vocabularyOf(snapshot).properties().containsKey(Vocabulary.Field.RETRACTED);
    return mayHaveAny
            && (support.isAtHand(snapshot)
                ? !support.of(snapshot).retracted().isEmpty()
                : summaries.of(snapshot).retracted() > 0)
        ? Optional.of(RetractionEffects.in(support.of(snapshot)))
        : Optional.empty();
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
          "Nobody has recorded that the %s is retracted. If its files say so, overrule them."
              .formatted(record));
    }
    return trail.withdraw(snapshot, record, signature);
  }

  /** Denies what the files say, until they say something else or it is recorded as retracted. */
  public Retraction overrule(Snapshot snapshot, Ref record, DecisionLog.Signature signature) {
    return trail.overrule(
        snapshot,
        support
            .of(snapshot)
            .graph()
            .retractions()
            .filter(each -> each.record().equals(record))
            .findFirst()
            .orElseThrow(
                () ->
                    Problem.notFound(
                        "The files do not say that the %s is retracted.".formatted(record))),
        signature);
  }

  /** In a store, a retracted record may be gone from this snapshot. */
  public Ref resolveRetracted(Snapshot snapshot, String typed) {
    return records.resolveTyped(snapshot, typed, standing(snapshot));
  }

  private Stream<Ref> standing(Snapshot snapshot) {
    return support.of(snapshot).recordedRetractions().stream().map(Retraction::record);
  }
}
