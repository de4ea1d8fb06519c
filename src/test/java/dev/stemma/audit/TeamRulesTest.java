package dev.stemma.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.export.ExportRequest;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Problem;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeamRulesTest {
  private static final String HEADER =
      """
      // rule: no-stools
      // severity: warning
      // expects: No stools.
      // why: Taste.
      // remedy: Build a chair.
      """
          .replace("\n", "\r\n");

  @BeforeEach
  void startEmpty() {
    Harness.clear();
  }

  private static Snapshot auditWith(String ruleFile) {
    RuleCatalog rules =
        RuleCatalog.bundled()
            .plus(List.of(Rule.parse("own.cypher", ruleFile)), Harness.RULE_VOCABULARY);
    try (ImportTempFiles spool = Uploaded.spool(Uploaded.texts(Draft.file(Draft.evidence("e"))))) {
      return Harness.STEMMA
          .importer()
          .importSnapshot(new ImportFiles(spool), rules, ImportOptions.DEFAULTS, Progress.SILENT)
          .snapshot();
    }
  }

  @Test
  void aTeamsRuleGivesFindingsLikeAnyOther() {
    Snapshot snapshot =
        auditWith(
            HEADER
                + "MATCH (record:Evidence {snapshot: $snapshot}) RETURN record, [] AS related,"
                + " record.title AS message // the end");

    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule, Finding::message)
        .containsExactly(tuple("no-stools", "Built a stool."));
    assertThat(snapshot.rules()).contains("no-stools", "derivation-cycle");
    assertThat(
            Harness.export(
                snapshot, Harness.request(ExportRequest.As.JSON, null, null, null, true)))
        .doesNotContain("Built a stool");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '"',
      textBlock =
          """
          MATCH (record) SET record.x = 1 RETURN record, [] AS related, 'x' AS message ==> that read
          CALL db.labels() YIELD label MATCH (record) RETURN record, [] AS related, label AS message ==> Procedures
          MATCH (record:Evidence) RETURN record, [] AS related ==> `message` not defined
          MATCH (record:Evidence) RETURN record, [] AS related, null AS message ==> must return
          """)
  void aRuleThatCannotRunFailsTheAuditByName(String query, String reason) {
    assertThatThrownBy(() -> auditWith(HEADER + query))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("no-stools", reason);
    assertThat(Harness.nodeCount()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '"',
      textBlock =
          """
          MATCH (record:Evidnce) RETURN record ==> Did you mean `Evidence`?
          MATCH (record:Record) WHERE NOT (record)--( :Claim | Evaluatoin) RETURN record ==> Did you mean `Evaluation`?
          MATCH (:Snapshot {key: $snapshot}), (record:Record) RETURN record ==> after the rules have run
          MATCH (found:Finding) RETURN found ==> after the rules have run
          """)
  void aRuleThatCouldNeverMatchIsRefused(String query, String reason) {
    assertThatThrownBy(() -> auditWith(HEADER + query))
        .hasMessageContainingAll("no-stools", reason);
  }

  @Test
  void onlyPatternsHaveLabels() {
    assertThat(
            RuleVocabulary.labelsIn(
                """
                // It's (a:Comment)
                MATCH (a:One:Two {b: c})-[:LINK]->(:Three) /* (x:Old) */
                RETURN 'it\\'s (see:This)' + "http://x (y:Z)", ({d: e}), (f:Four)
                """))
        .containsExactly("One", "Two", "Three", "Four");
  }

  @Test
  void aTeamMayNameEveryLabelThatStemmasOwnRulesDo() {
    RuleCatalog.bundled().rules().stream()
        .flatMap(rule -> rule.checks().stream())
        .filter(check -> check.cypher() != null)
        .forEach(
            check ->
                assertThatCode(
                        () ->
                            Harness.RULE_VOCABULARY.require(
                                new Rule("own", "", "", "", List.of(check))))
                    .doesNotThrowAnyException());
  }

  @Test
  void aSlipInAHeaderIsNamed() {
    assertThatThrownBy(() -> auditWith(HEADER + "// kinds: Evidence\nRETURN 1"))
        .hasMessageContaining("Did you mean `evidence`?");
    assertThatThrownBy(() -> auditWith(HEADER.replace("// why: Taste.", "") + "RETURN 1"))
        .hasMessageContainingAll("own.cypher", "// why:");
    assertThatThrownBy(() -> auditWith(HEADER + "// formats: capability_epistemic/v1\nRETURN 1"))
        .hasMessageContaining("Did you mean");
    assertThatThrownBy(() -> auditWith(HEADER.replace("no-stools", "shared-origin") + "RETURN 1"))
        .hasMessageContaining("already a rule");
  }
}
