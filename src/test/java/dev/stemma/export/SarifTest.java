package dev.stemma.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What GitHub's code scanning asks beyond the schema. */
class SarifTest {
  private static JsonNode validRun(String sarif) {
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(ClasspathResources.text("schema/sarif-schema-2.1.0.json"))
                .validate(sarif, InputFormat.JSON))
        .isEmpty();
    JsonNode run = Json.read(sarif).at("/runs/0");
    assertThat(run.at("/tool/driver/version").asText()).isNotEmpty();
    assertThat(run.path("results"))
        .isNotEmpty()
        .allSatisfy(
            result -> {
              assertThat(result.at("/locations/0/physicalLocation/region/startLine").asInt())
                  .isPositive();
              assertThat(result.path("partialFingerprints").fieldNames())
                  .toIterable()
                  .containsExactly("stemmaFindingKey/v1");
            });
    return run;
  }

  private static String export(Snapshot snapshot, String root) {
    return Harness.export(
        snapshot,
        new ExportRequest(
            ExportRequest.As.SARIF,
            null,
            null,
            null,
            null,
            root,
            false,
            Set.of(),
            ExportRequest.Cover.NONE));
  }

  @Test
  void evenARemovedRecordHasAFileBelowTheRoot() {
    Snapshot before =
        Harness.load(Uploaded.texts(Draft.file(Draft.evidence("kept"), Draft.evidence("gone"))));
    Snapshot after =
        Harness.load(
                Uploaded.texts(Draft.file(Draft.evidence("kept"))),
                new ImportOptions(null, null, before.id(), null, false),
                Progress.SILENT)
            .snapshot();

    JsonNode run = validRun(export(after, "./my data/"));

    assertThat(run.path("results").findValuesAsText("ruleId")).contains("record-removed");
    assertThat(run.findValuesAsText("uri")).containsOnly("my%20data/1.json");
  }

  @Test
  void aRowOfADatabaseIsNotGivenAsALine() {
    JsonNode run = validRun(export(Harness.load(Uploaded.folder("bakery-wiki")), null));

    assertThat(run.findValuesAsText("startLine")).containsOnly("1");
    assertThat(run.at("/results/0/locations/0/message/text").asText()).startsWith("Row ");
  }

  @Test
  void resultsPastGitHubsLimitAreLeftOutAndCounted() {
    Snapshot snapshot = Harness.load(Draft.evidence("self").from("self"));
    List<Finding> many =
        Collections.nCopies(Sarif.MOST_RESULTS + 1, Harness.findings(snapshot).get(0));

    JsonNode run =
        Json.read(
                Harness.text(
                    Sarif.ofAudit(snapshot, List.of(), many, RuleCatalog.bundled(), file -> file)))
            .at("/runs/0");

    assertThat(run.path("results").size()).isEqualTo(25_000);
    assertThat(run.at("/invocations/0/toolExecutionNotifications/0/message/text").asText())
        .contains("25,000 of these 25,001");
  }
}
