package dev.stemma.format;

import static dev.stemma.testing.HistoryDraft.achievement;
import static dev.stemma.testing.HistoryDraft.concept;
import static dev.stemma.testing.HistoryDraft.family;
import static dev.stemma.testing.HistoryDraft.legend;
import static dev.stemma.testing.HistoryDraft.milestone;
import static dev.stemma.testing.HistoryDraft.relation;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.InputError;
import dev.stemma.model.Severity;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HistoryFilesTest {
  private static final String HISTORY = Draft.file(milestone("m"));
  private static final String LEGENDS = Draft.file(legend("l").entry("m"));
  private static final String SINGLE =
      "{\"legend\": " + Json.read(LEGENDS).at("/legends/0") + ", \"schema_version\": true}";

  private static Snapshot load(Map<String, byte[]> files) {
    return Harness.load(files, ImportOptions.DEFAULTS, Progress.SILENT).snapshot();
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments(
            List.of(HISTORY.replace("\"schema_version\" : 1", "\"schema_version\" : \"1\"")),
            "/schema_version",
            "without quotes"),
        arguments(
            List.of(HISTORY.replace("\"schema_version\" : 1", "\"schema_version\" : 2")),
            "/schema_version",
            "only version 1"),
        arguments(
            List.of(Draft.file(family("wood:a").with("revision", 2.0))),
            "/families/0/revision",
            "whole number"),
        arguments(
            List.of(Draft.file(concept("wood:a").with("aliases", null))),
            "/concepts/0/aliases",
            "not optional"),
        arguments(
            List.of(Draft.file(achievement("a").basis("evidence_record", "a b"))),
            "/achievement_instances/0/basis_refs/1/ref",
            "not an id"),
        arguments(
            List.of(Draft.file(concept("wood:a"), relation("wood:b", "overlaps", "wood:a"))),
            "/relations/0/source_id",
            "no concept"),
        arguments(
            List.of(
                Draft.file(
                    concept("wood:a"),
                    concept("wood:b"),
                    relation("wood:b", "overlaps", "wood:a"),
                    relation("wood:a", "overlaps", "wood:b"))),
            "/relations/1",
            "repeats"),
        arguments(List.of(HISTORY, Draft.file(milestone("n"))), "", "1.json and 2.json"),
        arguments(List.of(LEGENDS, SINGLE), "/legend/legend_id", "of 1.json"),
        arguments(
            List.of(HISTORY, "{\"schema_version\": 1, \"subject_ref\": \"bo\", \"legends\": []}"),
            "/subject_ref",
            "the history in 1.json"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void aRefusalNamesTheFileAtFaultAndAnyThatItCollidesWith(
      List<String> files, String pointer, String message) {
    assertThat(Uploaded.errors(Uploaded.texts(files.toArray(String[]::new))))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.place().file()).isEqualTo(files.size() + ".json");
              assertThat(error.place().pointer()).isEqualTo(pointer);
              assertThat(error.message()).contains(message);
            });
  }

  @Test
  void aCatalogIsWrittenWithItsDefaultsAndInItsOwnOrder() {
    Snapshot snapshot =
        Harness.load(
            concept("art2:a"),
            concept("art.x:a"),
            concept("art:z"),
            relation("art.x:a", "overlaps", "art:z"),
            relation("art2:a", "requires", "art:z"));

    JsonNode catalog = Json.read(Harness.canonical(snapshot, null));

    assertThat(catalog.findValuesAsText("capability_id"))
        .containsExactly("art:z", "art.x:a", "art2:a");
    assertThat(catalog.findValuesAsText("source_id")).containsExactly("art2:a", "art:z");
    assertThat(catalog.at("/concepts/0"))
        .hasToString(
            """
            {"aliases":[],"capability_id":"art:z","definition":"Cutting joints.","deprecation_note":null,"lifecycle":"active","name":"Joints","revision":1}\
            """);
  }

  @Test
  void eachLegendFileKeepsItsOwnRootAndItsOwnLegends() {
    Snapshot snapshot = load(Uploaded.texts(LEGENDS.replace("\"l\"", "\"k\""), SINGLE));

    assertThat(Json.read(Harness.canonical(snapshot, "1.json")).findValuesAsText("legend_id"))
        .containsExactly("k");
    assertThat(Harness.canonical(snapshot, "2.json"))
        .startsWith("{\"legend\":{\"as_of\"")
        .endsWith("},\"schema_version\":1}");
  }

  @Test
  void theOrderAndEncodingOfTheFilesChangeNoResult() throws IOException {
    Map<String, byte[]> plain = new TreeMap<>();
    Map<String, byte[]> saved = new TreeMap<>(Comparator.reverseOrder());
    for (String name :
        List.of("records.json", "history.json", "legends.json", "families.json", "concepts.json")) {
      String text = Uploaded.example("boatyard-spring/" + name);
      plain.put(name, text.getBytes(UTF_8));
      saved.put(name, text.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));
    }

    Snapshot fromFiles = load(plain);
    Snapshot fromZip = load(Map.of("all.zip", Uploaded.zip(saved)));

    assertThat(List.of(fromFiles, fromZip))
        .allSatisfy(
            snapshot -> {
              assertThat(Harness.findings(snapshot))
                  .extracting(Finding::rule, Finding::severity)
                  .hasSize(4)
                  .containsOnly(tuple("shared-origin", Severity.NOTE));
              assertThat(snapshot.skipped()).isEmpty();
            });
    plain
        .keySet()
        .forEach(
            name ->
                assertThat(Harness.canonical(fromZip, name))
                    .isEqualTo(Harness.canonical(fromFiles, name)));
  }

  @Test
  void aCheckWithoutItsCompanionIsSkippedAndNamesTheFile() {
    Snapshot snapshot = Harness.load(achievement("a").basis("evidence_record", "elsewhere"));

    assertThat(Harness.findings(snapshot)).isEmpty();
    assertThat(snapshot.skipped())
        .contains(
            new Snapshot.Skipped(
                "dangling-reference",
                "One of its checks needs the epistemic file (capability_epistemics/v1), which was"
                    + " not given."))
        .extracting(Snapshot.Skipped::rule)
        .doesNotContain("repeated-citation");
  }

  @Test
  void anEpistemicFileHasTheFingerprintOfTheReferenceImplementation() {
    assertThat(Harness.load().documents().get(0).fingerprint())
        .isEqualTo("b775413096e9acc7f7d5514e904e44cafff4c29aa9af542bdeba3df3244c3a40");
  }

  @Test
  void aHistoryThatBreaksOffEarlyIsNotPassedOverInAFolder() {
    Map<String, byte[]> folder =
        Map.of(
            "a/legends.json",
            LEGENDS.getBytes(UTF_8),
            "a/history.json",
            HISTORY.substring(0, HISTORY.indexOf("achievement")).getBytes(UTF_8));

    assertThat(Uploaded.errors(folder))
        .singleElement()
        .extracting(InputError::message)
        .asString()
        .contains("cut off");
  }
}
