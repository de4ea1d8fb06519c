package dev.stemma.whatif;

import dev.stemma.model.Snapshot;
import dev.stemma.support.Selection;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import dev.stemma.support.Tally;

/** A snapshot's summary, which takes in what rests on its retractions. */
public record Summaries(Support support) {

  /** Kept with the snapshot, since a store's page wants those of many. */
  public SnapshotSummary of(Snapshot snapshot) {
    return support.stored(snapshot, "summary", SnapshotSummary.class, Summaries::of);
  }

  public static SnapshotSummary of(SnapshotAnalysis analysis) {
    Tally tally = StandingConclusions.in(analysis, Selection.Unit.CONCLUSIONS).tally();
    RetractionEffects effects = RetractionEffects.in(analysis);
    return new SnapshotSummary(
        tally.conclusions(),
        tally.countTwice(),
        tally.oneLine(),
        tally.oneSource(),
        tally.oneRecord(),
        analysis.graph().hasSupportedClaims()
            ? StandingConclusions.byClaim(analysis).tallyOfClaims()
            : null,
        effects.retracted().size(),
        effects.countConclusions(),
        effects.countBeside(),
        Headline.of(analysis).toString(),
        analysis.caveats());
  }
}
