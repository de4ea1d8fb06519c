package dev.stemma.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.stemma.Stemma;
import dev.stemma.export.ExportRequest;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Row;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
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
            .plus(List.of(Rule.parse("own.cypher", ruleFile)), Stemma.ruleVocabulary());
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
          MATCH (record) SET record.title = 1 RETURN record, [] AS related, 'x' AS message ==> that read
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
          MATCH (found) WHERE found:Finding RETURN found ==> after the rules have run
          MATCH (record) WHERE record:`Evidnce` RETURN record ==> Did you mean `Evidence`?
          MATCH (record)-[:DERIVES_FROM*]->() RETURN record ==> Did you mean `DERIVED_FROM`?
          MATCH (record)-[link {reliabilty: 'low'}]->() RETURN record ==> Did you mean `reliability`?
          MATCH (record) WHERE record.titl = '' RETURN record {titl: 1} ==> Did you mean `title`?
          MATCH (record) WHERE record.year < 2000 RETURN record ==> `year`, which is no property
          MATCH p = ()-->() RETURN [each IN nodes(p) WHERE each.subjct = 'a'] ==> Did you mean `subject`?
          MATCH (record) RETURN record {.titl} ==> Did you mean `title`?
          MATCH (record) RETURN record['titl'] ==> Did you mean `title`?
          MATCH p = ()-->() RETURN [each IN nodes(p) | {titl: each.titl}] ==> Did you mean `title`?
          """)
  void aRuleThatCouldNeverMatchIsRefused(String query, String reason) {
    assertThatThrownBy(() -> auditWith(HEADER + query))
        .hasMessageContainingAll("no-stools", reason);
  }

  @Test
  void aRuleMayReadItsOwnMapsPartsOfTimesAndWhatOnlyOtherFilesHave() {
    Snapshot snapshot =
        auditWith(
            HEADER
                + """
                // It's (a:Comment)
                MATCH (record:Evidence {snapshot: $snapshot}) /* (x:Old) */
                WITH record, record.recordedAt AS at, {legs: 3} AS stool, record {.id, seats: 1} AS own
                WHERE at.year > stool.legs + own.seats AND record.retractedBecause IS NULL
                  AND duration.between(at, at).days = 0
                RETURN record, [] AS related, '(see:This)' AS message\
                """);

    assertThat(Harness.findings(snapshot)).extracting(Finding::rule).containsExactly("no-stools");
  }

  @Test
  void aRuleMayGiveANodesNameToAMapLater() {
    Snapshot snapshot =
        auditWith(
            HEADER
                + """
                MATCH (e:Evidence {snapshot: $snapshot})
                WITH collect({node: e, at: e.recordedAt, place: point({x: 1, y: 2})}) AS found
                UNWIND found AS e
                WITH e WHERE e.at.weekDay + e.at.quarterDay + e.place.srid > 0
                RETURN e.node AS record, [] AS related, 'x' AS message\
                """);

    assertThat(Harness.findings(snapshot)).extracting(Finding::rule).containsExactly("no-stools");
  }

  @Test
  void aRuleThatIsNestedTooDeeplyIsRefusedInWords() {
    assertThatThrownBy(
            () -> auditWith(HEADER + "RETURN " + "(".repeat(5000) + 1 + ")".repeat(5000)))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("nested too deeply");
  }

  @Test
  void aRuleThatLooksIntoAStoreIsHeldToItsNamesToo() {
    String header = HEADER + "// needs: predecessor\n";

    assertThatCode(() -> auditWith(header + "MATCH (found:Finding) RETURN found.severity"))
        .doesNotThrowAnyException();
    assertThatThrownBy(() -> auditWith(header + "MATCH (found:Finding) RETURN found.severty"))
        .hasMessageContaining("Did you mean `severity`?");
  }

  @Test
  void aTeamMayNameEveryPropertyThatTheExamplesHave() {
    Json.read(Uploaded.example("demo.json"))
        .findValuesAsText("folder")
        .forEach(example -> Harness.load(Uploaded.folder(example)));

    List<Row> rows =
        Harness.GRAPH.read(
            Cypher.of(
                """
                MATCH (node:Record|Document)
                UNWIND [node] + [(node)-[link]->() | link] AS each
                UNWIND keys(each) AS name
                RETURN DISTINCT name
                """));

    assertThat(rows)
        .extracting(row -> row.string("name"))
        .contains("reliability", "textHash")
        .isSubsetOf(Stemma.ruleVocabulary().properties());
  }

  @Test
  void aTeamMayNameAllThatStemmasOwnRulesDo() {
    RuleCatalog.bundled().rules().stream()
        .flatMap(rule -> rule.checks().stream())
        .filter(check -> check.cypher() != null)
        .forEach(
            check ->
                assertThatCode(
                        () ->
                            Stemma.ruleVocabulary()
                                .require(new Rule("own", "", "", "", List.of(check))))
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
