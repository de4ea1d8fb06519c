package dev.stemma.browse;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleTest {
  private static final Console CONSOLE = Harness.STEMMA.console();

  /** Every question for its format has an answer here. */
  private final Snapshot suspect =
      Harness.load(
          evidence("said")
              .with("kind", "self_report")
              .with("observed_at", "2020-01-01T00:00:00Z")
              .with("recorded_at", Draft.LATER),
          evidence("copy").from("said"),
          evidence("unused"),
          claim("c").about("tutor"),
          claim("d"),
          evaluation("v", "c")
              .supportedBy("said")
              .assessing("contradicts", "copy")
              .with("conclusion", "supported")
              .with("conflict_status", "resolved_by_policy"),
          evaluation("w", "d")
              .with("conclusion", "supported")
              .with(
                  "evidence_assessments",
                  List.of(
                      Map.of(
                          "evidence_id",
                          "said",
                          "bearing",
                          "supports",
                          "reliability",
                          "low",
                          "coverage_note",
                          "x",
                          "rationale",
                          "x"))));

  static List<Console.Question> library() {
    return Console.library().stream()
        .filter(question -> question.family().equals("capability-lab"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("library")
  void aQuestionOfTheLibraryFindsWhatItAsksFor(Console.Question question) {
    assertThat(question.question()).endsWith("?");
    assertThat(CONSOLE.ask(suspect, question.cypher(), 10).rows()).isNotEmpty();
    assertThat(CONSOLE.ask(Harness.load(claim("c")), question.cypher(), 10).rows()).isEmpty();
  }

  @Test
  void anAnswerIsPlainJsonAndAGraph() {
    Console.Answer answer =
        CONSOLE.ask(
            suspect,
            "MATCH p = (r:Record {snapshot: $snapshot, id: 'copy'})-[l:DERIVED_FROM]->() RETURN r,"
                + " l, p, r.recordedAt, null",
            10);

    JsonNode row = Json.read(Json.write(answer)).at("/rows/0");
    assertThat(
            Stream.of("/0/properties/id", "/1/type", "/2/nodes/1/properties/id", "/3", "/4")
                .map(pointer -> row.at(pointer).asText()))
        .containsExactly("copy", "DERIVED_FROM", "said", Draft.NOON, "null");
    assertThat(answer.graph().edges()).hasSize(1);
    assertThat(Console.describe(answer.rows().get(0).get(2)))
        .isEqualTo("evidence copy – evidence said");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "helpdesk-recall",
        "garden-memory",
        "bakery-wiki",
        "flood-forecast",
        "notekeeper-report",
        "coffee-claim"
      })
  void everyFormatHasQuestionsThatItsExampleAnswers(String example) {
    Snapshot snapshot = Harness.load(Uploaded.folder(example));
    assertThat(Console.library(snapshot))
        .filteredOn(question -> question.family().equals(snapshot.family()))
        .isNotEmpty()
        .allSatisfy(
            question ->
                assertThat(CONSOLE.ask(snapshot, question.cypher(), 10).rows())
                    .as(question.name())
                    .isNotEmpty());
  }

  @Test
  void theCommonQuestionsFitAnyFormat() {
    Snapshot snapshot = Harness.load(Uploaded.texts("from,to\na,b", "id\na\nalone"));
    assertThat(
            Stream.of("most-linked", "unlinked")
                .map(
                    name ->
                        Console.describe(
                            CONSOLE
                                .ask(snapshot, Console.question(name, snapshot).cypher(), 10)
                                .rows())))
        .containsExactly("[[item b, 1]]", "[[item alone]]");
  }
}
