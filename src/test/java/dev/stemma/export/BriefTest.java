package dev.stemma.export;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.STEMMA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stemma.decisions.DecisionLog;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import java.util.List;
import java.util.Set;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BriefTest {
  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static String brief(Snapshot snapshot, String subject, Ref record) {
    return StringEscapeUtils.unescapeHtml4(
        Harness.export(
            snapshot,
            new ExportRequest(
                ExportRequest.As.BRIEF,
                null,
                subject,
                null,
                record,
                null,
                false,
                Set.of(),
                ExportRequest.Cover.NONE)));
  }

  private static Draft finding(String verdict, String id, String... evidence) {
    return evaluation(id, "c").with("conclusion", verdict).supportedBy(evidence);
  }

  @Test
  void aClaimThatNoEvaluationUpholdsIsSaidToBeSoFirst() {
    Snapshot snapshot =
        Harness.load(
            evidence("a"), evidence("b"), claim("c"), finding("insufficient", "v", "a", "b"));

    assertThat(brief(snapshot, null, new Ref("claim", "c")))
        .contains("was not found to be supported. The verdict is “insufficient”.</h1>");
  }

  @Test
  void aClaimListsTheRecordsThatItCountsAndTellsOfDissent() {
    Snapshot snapshot =
        Harness.load(
            evidence("a").with("summary", "Counted."),
            evidence("b").with("summary", "Set aside."),
            claim("c"),
            finding("supported", "v", "a"),
            finding("insufficient", "w", "b"));

    assertThat(brief(snapshot, null, null))
        .contains("Only one record supports", "Counted.", "Its evaluations disagree")
        .doesNotContain("Set aside.");
  }

  @Test
  void aRetractionBehindAnotherSubjectsRecordIsStillTold() {
    Snapshot snapshot =
        Harness.load(
            evidence("a").from("near"),
            evidence("near").about("bo").from("far"),
            evidence("far").about("bo"),
            claim("c"),
            finding("supported", "v", "a"));
    STEMMA
        .retractions()
        .retract(
            snapshot,
            new Ref("evidence", "far"),
            null,
            new DecisionLog.Signature("kim", "Made up."));

    assertThat(List.of(brief(snapshot, "ida", null), brief(snapshot, null, new Ref("claim", "c"))))
        .allSatisfy(each -> assertThat(each).contains("It rests on something that is retracted."));
  }

  @Test
  void aCommentThatWouldNotFitIsRefusedAndNotCut() {
    assertThat(ExportRequest.Cover.of(null, null, "x".repeat(600)).comment()).hasSize(600);
    assertThatThrownBy(() -> ExportRequest.Cover.of(null, null, "x".repeat(601)))
        .hasMessageContaining("Shorten it");
  }
}
