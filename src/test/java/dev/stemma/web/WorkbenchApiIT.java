package dev.stemma.web;

import static dev.stemma.testing.PackagedStemma.get;
import static dev.stemma.testing.PackagedStemma.send;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Ref;
import dev.stemma.testing.Answer;
import dev.stemma.testing.Draft;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.util.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbenchApiIT {
  private static final String POTTERY = "/api/v1/snapshots/pottery-studio";

  private static Answer post(String path, Object body) {
    return send("POST", path, Json.write(body), "Content-Type", "application/json");
  }

  @ParameterizedTest
  @CsvSource({
    "/double-counts?show=all&kind=claim, double-counts pottery-studio --show all --kind claim",
    "/exposure, exposure pottery-studio",
    "/conclusions, summary pottery-studio --show all",
    "/claims, claims pottery-studio",
    "/sources, sources pottery-studio",
    "/what-if?kind=evidence&id=kiln-log, what-if pottery-studio kiln-log",
    "/evaluations-by-origin?kind=claim&id=fires-kiln, origins pottery-studio fires-kiln"
        + " --evaluations"
  })
  void theApiAndTheCommandGiveTheSameJson(String route, String command) throws Exception {
    JsonNode answer = get(POTTERY + route).json();

    assertThat(answer.has("items") ? answer.path("items") : answer.path("why")).isNotEmpty();
    assertThat(Json.read(PackagedStemma.run((command + " --format json").split(" ")).out()))
        .isEqualTo(answer);
  }

  @Test
  void aQueryThatPassesTheCapOnMemoryLeavesTheServerAnswering() {
    Answer greedy =
        post(
            POTTERY + "/query",
            Map.of(
                "cypher",
                "UNWIND range(1, 900000000) AS x RETURN size(collect('"
                    + "x".repeat(2000)
                    + "' + x))"));

    assertThat(greedy.status()).isEqualTo(422);
    assertThat(greedy.body()).contains("cap on memory");
    assertThat(post(POTTERY + "/query", Map.of("cypher", "CREATE ()")).status()).isEqualTo(400);
    assertThat(post(POTTERY + "/query", Map.of("cypher", "RETURN 1 AS one")).json().path("rows"))
        .hasToString("[[1]]");
  }

  @Test
  void decisionsAreSignedAndKept() {
    String snapshot =
        PackagedStemma.upload(
                "",
                Map.of(
                    "decided.json",
                    Draft.file(Draft.evidence("a"), Draft.evidence("b").from("gone"))))
            .header("Location");
    String triage =
        snapshot
            + "/findings/"
            + get(snapshot + "/findings").json().at("/items/0/key").asText()
            + "/triage";
    Map<String, Object> pair =
        Map.of(
            "one",
            new Ref("evidence", "a"),
            "other",
            new Ref("evidence", "gone"),
            "by",
            "ida",
            "reason",
            "Renamed.");

    assertThat(post(triage, Map.of("status", "accepted", "by", "ida")).status()).isEqualTo(400);
    assertThat(post(triage, Map.of("status", "accepted", "by", "ida", "reason", "Known.")).status())
        .isEqualTo(201);
    assertThat(get(triage).json().at("/items/0/reason").asText()).isEqualTo("Known.");
    assertThat(post(snapshot + "/same-origins", pair).status()).isEqualTo(201);
    assertThat(post(snapshot + "/same-origins/withdrawals", pair).status()).isEqualTo(201);
    assertThat(get(snapshot + "/same-origins").json().path("items")).hasSize(2);
    assertThat(get(snapshot + "/export?format=csv").header("Stemma-Subjects")).isEqualTo("ida");
  }

  @Test
  void aBaselineLetsOnlyNewFindingsFailAnAudit(@TempDir Path folder) throws Exception {
    Path records =
        Files.writeString(
            folder.resolve("records.json"), Draft.file(Draft.evidence("old").from("gone")));
    String baseline = folder.resolve("baseline.json").toString();
    assertThat(
            PackagedStemma.run("audit", records.toString(), "--write-baseline", baseline).status())
        .isZero();

    Files.writeString(
        records,
        Draft.file(Draft.evidence("old").from("gone"), Draft.evidence("new").from("gone")));
    PackagedStemma.Run run =
        PackagedStemma.run("audit", records.toString(), "--baseline", baseline);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("new is derived", "New since the baseline: 1 of 2")
        .doesNotContain("old is derived");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'one': {'kind': 'evidence'}, 'other': {'kind': 'a', 'id': 'b'}} | lacks `one.id`",
        "{'decision': 'sme'} | Did you mean `same`?",
        "{'one': 5} | `one` is not of the form",
        "[] | no JSON object"
      })
  void aBodyThatDoesNotFitIsRefusedWithItsCause(String body, String cause) {
    Answer answer = send("POST", POTTERY + "/same-origins", body.replace('\'', '"'));

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.json().path("detail").asText()).contains(cause);
  }
}
