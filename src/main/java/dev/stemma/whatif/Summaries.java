package dev.stemma.whatif;

import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.SnapshotSummary.Figure;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Support;
import java.util.List;

/** A snapshot's summary, which takes in what rests on its retractions. */
public record Summaries(Support support) {
  private static final int WORST_HIT = 5;

  /** The summary, with what a first look at a snapshot shows beside it. */
  public record Headlines(
      SnapshotSummary summary,
      String otherSharing,
      List<Exposure> topSources,
      List<RetractionEffects.Resting> worstHit) {
    public static Headlines of(SnapshotAnalysis analysis) {
      return new Headlines(
          Summaries.of(analysis),
          StandingConclusions.in(analysis).otherSharing(),
          ExposureRanking.topSources(analysis),
          RetractionEffects.in(analysis).resting().stream().limit(WORST_HIT).toList());
    }
  }

  /** Kept with the snapshot, since a store's page wants those of many. */
  public SnapshotSummary of(Snapshot snapshot) {
    return support.stored(snapshot, "summary", SnapshotSummary.class, Summaries::of);
  }

  public static SnapshotSummary of(SnapshotAnalysis analysis) {
    StandingConclusions standing = StandingConclusions.in(analysis);
    RetractionEffects effects = RetractionEffects.in(analysis);
    return new SnapshotSummary(
        standing.count(Figure.ALL),
        standing.count(Figure.ONE_LINE),
        standing.count(Figure.ONE_SOURCE),
        standing.count(Figure.ONE_RECORD),
        effects.retracted().size(),
        effects.countConclusions(),
        effects.countBeside(),
        analysis.caveats());
  }
}
