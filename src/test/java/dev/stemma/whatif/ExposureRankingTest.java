package dev.stemma.whatif;

import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.model.Snapshot;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExposureRankingTest {
  @Test
  void anExposureThatRanOutOfStepsSaysSoAndIsALowerBound() {
    Snapshot snapshot =
        Harness.load(
            Draft.evidence("a"),
            Draft.evidence("b"),
            Draft.claim("c"),
            Draft.evaluation("v", "c").supportedBy("a", "b").with("conclusion", "supported"),
            Draft.evaluation("w", "c").supportedBy("a").with("conclusion", "supported"));
    SnapshotAnalysis analysis = STEMMA.support().of(snapshot);

    var withoutBudget = new ExposureRanking(analysis.originGraph(), analysis.graph().standing(), 0);
    List<Exposure> hurried = withoutBudget.rank(withoutBudget);

    assertThat(ExposureRanking.in(analysis).get(0))
        .extracting(each -> each.record().id(), Exposure::falls, Exposure::exact)
        .containsExactly("tutor", 2, true);
    assertThat(hurried)
        .filteredOn(each -> !each.exact())
        .extracting(each -> each.record().id(), Exposure::falls)
        .containsExactly(tuple("tutor", 1));
  }
}
