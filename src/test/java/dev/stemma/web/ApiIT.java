package dev.stemma.web;

import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.PackagedStemma.get;
import static dev.stemma.testing.PackagedStemma.send;
import static dev.stemma.testing.PackagedStemma.upload;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.testing.Answer;
import dev.stemma.testing.Draft;
import dev.stemma.testing.PackagedStemma;
import dev.stemma.util.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiIT {
  private static final String WITNESSES = "/api/v1/snapshots/five-witnesses";

  private static String ring(int size) {
    return Draft.file(
        IntStream.range(0, size)
            .mapToObj(i -> evidence("r" + i).from("r" + (i + 1) % size))
            .toList());
  }

  @Test
  void aSnapshotIsCreatedOnceAndCanBeDeleted() {
    Map<String, String> files = Map.of("résumé 1.json", Draft.file(evidence("once")));

    Answer created = upload("name=once", files);

    assertThat(created.status()).isEqualTo(201);
    assertThat(created.json().at("/documents/0/name").asText()).isEqualTo("résumé 1.json");
    assertThat(
            get(created.header("Location") + "/export?format=canonical")
                .header("Content-Disposition"))
        .endsWith("r%C3%A9sum%C3%A9%201.json");
    assertThat(upload("", files).status()).isEqualTo(200);
    assertThat(send("DELETE", created.header("Location"), "").status()).isEqualTo(204);
    assertThat(get(created.header("Location")).status()).isEqualTo(404);
  }

  @Test
  void anUploadMayPassTheFrameworksDefaultLimits() {
    Map<String, String> files =
        new HashMap<>(
            Map.of("big/records.json", Draft.file(evidence("big")) + " ".repeat(11 << 20)));
    IntStream.range(0, 1200).forEach(i -> files.put("big/" + i + ".txt", "A note."));

    assertThat(upload("", files).json().at("/notices/1000/message").asText())
        .contains("200 more notices");
  }

  @ParameterizedTest
  @ValueSource(strings = {"strict", "strict=true"})
  void aStrictImportAnswersWithItsFindings(String query) {
    Answer answer = upload(query, Map.of("a.json", ring(2)));

    assertThat(answer.status()).isEqualTo(422);
    assertThat(answer.json().at("/findings/0/rule").asText()).isEqualTo("derivation-cycle");
  }

  @ParameterizedTest
  @CsvSource({
    "/records?limit=0, 400",
    "/records?limit=many, 400",
    "/record?kind=claim, 400",
    "/record?kind=claim&id=none, 404",
    "/lineage?kind=claim&id=pipe-welding&up=-1, 400",
    "/findings?severity=fatal, 400",
    "/export?format=pdf, 400",
    "/export?format=canonical&document=none, 404",
    "/nothing, 404"
  })
  void anErrorIsAProblemDocument(String request, int status) {
    Answer answer = get(WITNESSES + request);

    assertThat(answer.header("Content-Type")).startsWith("application/problem+json");
    assertThat(List.of(answer.status(), answer.json().path("status").asInt())).containsOnly(status);
    assertThat(answer.json().path("detail").asText()).endsWith(".");
  }

  @Test
  void aLongFindingIsAbridgedInTheListAndPagedInFull() {
    String findings = upload("", Map.of("ring.json", ring(1500))).header("Location") + "/findings";
    JsonNode listed = get(findings).json().at("/items/0");

    Set<JsonNode> related = new HashSet<>();
    for (String next = findings + "/" + listed.path("key").asText() + "?limit=700";
        next != null; ) {
      JsonNode page = get(next).json();
      page.path("related").forEach(related::add);
      next = page.path("next").textValue();
    }

    assertThat(listed.path("related")).hasSize(1000);
    assertThat(related).hasSize(listed.path("relatedTotal").asInt()).hasSize(1499);
  }

  @Test
  void aBackgroundImportCanBeWatchedOrCancelled() throws InterruptedException {
    Answer accepted = upload("name=watched", Map.of("a.json", ring(3)), "Prefer", "respond-async");
    assertThat(accepted.status()).isEqualTo(202);
    assertThat(ended(accepted).path("snapshot"))
        .isEqualTo(get("/api/v1/snapshots/watched").json().path("id"));

    assertThat(
            ended(upload("", Map.of("a.json", "{"), "Prefer", "respond-async"))
                .at("/problem/errors/0/message")
                .asText())
        .contains("cut off");

    Answer unwanted =
        upload("name=unwanted", Map.of("a.json", ring(30_000)), "Prefer", "respond-async");
    send("DELETE", unwanted.header("Location"), "");
    assertThat(ended(unwanted).path("state").asText()).isEqualTo("cancelled");
    assertThat(get("/api/v1/snapshots/unwanted").status()).isEqualTo(404);
  }

  private static JsonNode ended(Answer accepted) throws InterruptedException {
    JsonNode status = accepted.json();
    while (status.path("state").asText().equals("running")) {
      Thread.sleep(50);
      status = get(accepted.header("Location")).json();
    }
    return status;
  }

  @Test
  void anotherSitesPageCannotDeleteASnapshot() {
    assertThat(
            send("POST", "/snapshots/five-witnesses/delete", "", "Origin", "https://example.org")
                .status())
        .isEqualTo(403);
    assertThat(get(WITNESSES).status()).isEqualTo(200);
  }

  @Test
  void commandsWorkThroughTheServerAndPrintTheSameJson() throws Exception {
    assertThat(get("/q/health/ready").status()).isEqualTo(200);
    assertThat(
            Json.read(PackagedStemma.run("findings", "five-witnesses", "--format", "json").out()))
        .isEqualTo(get(WITNESSES + "/findings").json());
    assertThat(PackagedStemma.run("serve", "--port", "0").status()).isEqualTo(2);
  }

  @Test
  void auditReportsWithoutKeepingAnything() throws Exception {
    int before = get("/api/v1/snapshots").json().path("total").asInt();

    PackagedStemma.Run run =
        PackagedStemma.run("audit", "--no-daemon", "examples/botched-migration/records.json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "error[derivation-cycle]: grade-book",
            "--> examples/botched-migration/records.json:",
            "is invalid: 21 errors");
    assertThat(get("/api/v1/snapshots").json().path("total").asInt()).isEqualTo(before);
  }
}
