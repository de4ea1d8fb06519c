package dev.stemma.brief;

import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.Noun;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.StandingConclusions;
import dev.stemma.support.Tally;
import dev.stemma.whatif.Exposure;
import dev.stemma.whatif.ExposureRanking;
import dev.stemma.whatif.Headline;
import dev.stemma.whatif.RetractionEffects;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot's overview opens with.
 *
 * @param hasFigures whether it has several conclusions, and so something to count and to rank
 * @param only its conclusion, if it has just one
 * @param worstHit the first of those that rest on something retracted
 */
public record FirstLook(
    Headline headline,
    Tally tally,
    Noun noun,
    boolean hasFigures,
    @Nullable Ref only,
    List<Exposure> topSources,
    List<RetractionEffects.Resting> worstHit) {
  private static final int WORST_HIT = 5;

  public static FirstLook of(SnapshotAnalysis analysis) {
    StandingConclusions standing = StandingConclusions.byClaim(analysis);
    List<Conclusion> all = analysis.graph().standingByClaim();
    MainAnswer answer = MainAnswer.of(analysis);
    return new FirstLook(
        answer.headline(),
        standing.tally(),
        standing.noun(),
        all.size() > 1,
        all.size() == 1 ? all.get(0).record().ref() : null,
        answer instanceof OverlapAnswer ? List.of() : ExposureRanking.topSources(analysis),
        RetractionEffects.in(analysis).resting().stream()
            .filter(
                each -> !analysis.graph().node(each.record().ref()).kind().has(Kind.Trait.OVERVIEW))
            .limit(WORST_HIT)
            .toList());
  }
}
