package dev.stemma.web.support;

import dev.stemma.Stemma;
import dev.stemma.decisions.Retraction;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.RetractionEffects;
import dev.stemma.support.Support;
import jakarta.inject.Named;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Tells templates whether a record is retracted, or rests on something that is. */
@Named("retractions")
@Singleton
public class RecordRetractions {
  private final Support support;

  RecordRetractions(Stemma stemma) {
    support = stemma.support();
  }

  public @Nullable Retraction of(Snapshot snapshot, Ref record) {
    return support
        .retractionsIn(snapshot)
        .flatMap(effects -> effects.retractionOf(record))
        .orElse(null);
  }

  public RetractionEffects.@Nullable Resting behind(Snapshot snapshot, Ref record) {
    return support
        .retractionsIn(snapshot)
        .flatMap(effects -> effects.restingOf(record))
        .orElse(null);
  }

  public RetractionEffects.@Nullable Beside beside(Snapshot snapshot, Ref record) {
    return support
        .retractionsIn(snapshot)
        .flatMap(effects -> effects.besideOf(record))
        .orElse(null);
  }
}
