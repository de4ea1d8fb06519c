package dev.stemma.audit;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Harness.findings;
import static dev.stemma.testing.Harness.load;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Support;
import dev.stemma.testing.Uploaded;
import org.junit.jupiter.api.Test;

/** How the rows of checks become findings. */
class FindingsTest {
  @Test
  void sharingOnOneSideIsAWarningAndAnyOtherANote() {
    Snapshot snapshot =
        load(
            claim("c"),
            evidence("a"),
            evidence("b").from("a"),
            evidence("x"),
            evaluation("both", "c").supportedBy("a", "b", "x"),
            claim("d"),
            evaluation("one", "d").supportedBy("a").assessing("indeterminate", "b"));

    assertThat(snapshot.outcome()).isEqualTo(Snapshot.Outcome.VALID);
    assertThat(findings(snapshot))
        .extracting(finding -> finding.record().id(), Finding::severity)
        .containsExactly(tuple("both", Severity.WARNING), tuple("one", Severity.NOTE));
    assertThat(findings(snapshot).get(0).message())
        .isEqualTo(
            "3 records support “both”. They count as at most 2 separate lines: 2 draw on “a” (Built"
                + " a stool).");
  }

  @Test
  void theBreachesOfOneRuleByOneRecordAreOneFinding() {
    assertThat(findings(load(evidence("e").from("p", "q", "r", "s", "t"))))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.relatedTotal()).isEqualTo(5);
              assertThat(finding.message()).contains("evidence p,", "And 2 more");
            });
  }

  @Test
  void aLoopThroughTwoLayersIsNoCycle() {
    assertThat(findings(load(evidence("e").source("claim", "c"), claim("c").from("e"))))
        .extracting(Finding::rule)
        .containsOnly("layer-invalid-derivation");
  }

  @Test
  void aFindingKeepsItsKeyUntilItsRecordIsRewritten() {
    String key = findings(load(evidence("e").from("p"))).get(0).key();

    assertThat(findings(load(evidence("other"), evidence("e").from("p"))).get(0).key())
        .isEqualTo(key);
    assertThat(findings(load(evidence("e").from("p").with("summary", "Reworded."))).get(0).key())
        .isNotEqualTo(key);
  }

  @Test
  void theFaultyExampleBreaksEveryEpistemicRuleThatGivesAnError() {
    Snapshot example =
        load(
                Uploaded.texts(Uploaded.example("botched-migration/records.json")),
                ImportOptions.DEFAULTS,
                Progress.SILENT)
            .snapshot();

    assertThat(findings(example).stream().map(Finding::rule).collect(toSet()))
        .containsAll(
            EpistemicRuleCases.all()
                .map(RuleCase::rule)
                .filter(rule -> !Support.RULES.contains(rule))
                .toList());
  }
}
