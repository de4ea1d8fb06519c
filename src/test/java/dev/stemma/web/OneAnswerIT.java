package dev.stemma.web;

import static dev.stemma.testing.PackagedStemma.get;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.stemma.model.Ref;
import dev.stemma.support.SnapshotSummary;
import dev.stemma.support.Tally;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import dev.stemma.web.http.Url;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Wherever Stemma speaks of a conclusion's support, it says the same. */
class OneAnswerIT {
  static Stream<String> examples() {
    return Json.read(Uploaded.example("demo.json"))
        .valueStream()
        .map(each -> each.path("folder").asText());
  }

  private static List<JsonNode> items(String path) {
    return get(path).json().path("items").valueStream().toList();
  }

  private static Ref recordOf(JsonNode item) {
    return new Ref(item.at("/record/kind").asText(), item.at("/record/id").asText());
  }

  private static String text(String path) {
    return StringEscapeUtils.unescapeHtml4(get(path).body());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void findingPageWorkbenchCsvAndReportAgreeOnEveryConclusion(String example) throws IOException {
    String pages = "/snapshots/" + example;
    String api = "/api/v1" + pages;
    List<JsonNode> conclusions = items(api + "/conclusions");
    List<JsonNode> findings = items(api + "/findings?rule=shared-origin");
    List<JsonNode> doubleCounts = items(api + "/double-counts?show=all");
    List<CSVRecord> csv =
        CSVFormat.RFC4180
            .builder()
            .setHeader()
            .get()
            .parse(new StringReader(get(api + "/double-counts.csv?show=all").body().substring(1)))
            .getRecords();
    String report = text(api + "/export?format=html");
    int[] figures = new int[4];

    for (JsonNode conclusion : conclusions) {
      Ref record = recordOf(conclusion);
      String sentence = conclusion.path("sentence").asText();
      JsonNode answer =
          get(Url.of(api + "/shared-origins").at(record).with("bearing", "supports").toString())
              .json();
      int members = answer.path("members").asInt();
      int atMost = answer.path("atMost").asInt();
      int cut = answer.at("/cut/size").asInt();
      int mentions = atMost < members ? 1 : 0;

      assertThat(answer.path("sentence").asText()).startsWith(sentence);
      assertThat(text(Url.of(pages + "/record").at(record).toString())).contains(sentence);
      assertThat(text(pages + "/conclusions?count=conclusions"))
          .contains(conclusion.path("inShort").asText());
      assertThat(conclusion.path("oneSource"))
          .isEqualTo(cut == 1 ? answer.at("/cut/records/0") : NullNode.getInstance());
      assertThat(doubleCounts)
          .filteredOn(
              row ->
                  recordOf(row).equals(record)
                      && row.path("sentence").asText().startsWith(sentence))
          .map(row -> row.path("support"))
          .isEqualTo(Collections.nCopies(mentions, conclusion.path("support")));
      // A finding names its record where a page says "this".
      String ending = StringUtils.substringAfter(sentence, "this. ");
      List<String> messages =
          findings.stream()
              .filter(each -> recordOf(each).equals(record))
              .map(each -> each.path("message").asText())
              .filter(
                  message ->
                      message.startsWith(members + " records support") && message.contains(ending))
              .toList();
      assertThat(messages)
          .as(sentence)
          .hasSize(mentions)
          .allSatisfy(message -> assertThat(report).contains(message));
      List<String> rows =
          csv.stream()
              .filter(
                  row ->
                      new Ref(row.get("kind"), row.get("id")).equals(record)
                          && row.get("bearing").equals("supports"))
              .map(row -> row.get("members") + " " + row.get("at_most") + " " + row.get("cut"))
              .toList();
      assertThat(rows)
          .hasSizeGreaterThanOrEqualTo(2 * mentions)
          .allMatch((members + " " + atMost + " " + cut)::equals);

      figures[0] += atMost == 1 ? 1 : 0;
      figures[1] += cut == 1 ? 1 : 0;
      figures[2] += members == 1 ? 1 : 0;
      figures[3] += mentions;
    }

    List<JsonNode> standing = get(api + "/conclusions").json().findValues("record");
    long resting =
        get(api + "/retracted/resting")
            .json()
            .path("items")
            .valueStream()
            .filter(each -> standing.contains(each.path("record")))
            .count();
    SnapshotSummary summary = Json.read(get(api + "/summary").body(), SnapshotSummary.class);
    assertThat(summary.tally())
        .isEqualTo(new Tally(conclusions.size(), figures[3], figures[0], figures[1], figures[2]));
    assertThat(summary.retracted()).isEqualTo(get(api + "/retracted").json().path("total").asInt());
    assertThat(summary.onRetracted()).isEqualTo(resting);
    assertThat(items(api + "/conclusions?count=claims&show=one-line"))
        .allSatisfy(claim -> assertThat(report).contains(claim.path("sentence").asText()));
  }

  @ParameterizedTest
  @MethodSource("examples")
  void everyListNamesTheSameSourceAsTheOneThatMattersMost(String example) {
    String api = "/api/v1/snapshots/" + example;
    List<Ref> ranked =
        items(api + "/exposure?of=sources").stream().map(OneAnswerIT::recordOf).toList();

    assertThat(
            items(api + "/sources").stream()
                .limit(ranked.size())
                .map(each -> Json.read(each.path("origin").toString(), Ref.class)))
        .containsExactlyElementsOf(ranked);
  }
}
