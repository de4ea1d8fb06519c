package dev.stemma.format;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evaluation;
import static dev.stemma.testing.Draft.evidence;
import static dev.stemma.testing.Draft.file;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Uploaded;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
  private static final String SOUND = file(evidence("e"));

  private static List<InputError> errors(String content) {
    return Uploaded.errors(Uploaded.texts(content));
  }

  static Stream<Arguments> badValues() {
    return Stream.of(
        arguments(evidence("e").with("kind", "QUIZ"), "/kind", "Did you mean `quiz`?"),
        arguments(evidence("e").with("kind", "rumour"), "/kind", "Use one of: self_report,"),
        arguments(evidence("e").with("a~b", "x"), "/a~0b", "is not allowed here"),
        arguments(evidence("e").without("outcome"), "/outcome", "is missing"),
        arguments(evidence("e").with("summary", 7), "/summary", "found the number `7`"),
        arguments(evidence("e").with("summary", null), "/summary", "not optional"),
        arguments(
            evidence("e").with("summary", "\u00a0\u2007\u0085"), "/summary", "only white space"),
        arguments(evidence("e").with("payload_refs", "a"), "/payload_refs", "Expected an array"),
        arguments(
            evidence("e").with("payload_refs", List.of("é", "x", "e\u0301 ")),
            "/payload_refs/2",
            "repeats"),
        arguments(
            evidence("e").with("context/scope_tags", List.of("Bench")),
            "/context/scope_tags/0",
            "not a tag"),
        arguments(
            evidence("e").with("provenance/sources", List.of()),
            "/provenance/sources",
            "no source"),
        arguments(evidence("e").source("actor", "tutor"), "/provenance/sources/1", "repeats"),
        arguments(evidence("e\n"), "/evidence_id", "`e\\n` is not an id"),
        arguments(evidence("e".repeat(129)), "/evidence_id", "up to 128"),
        arguments(claim("c").with("concept_ref", "a:b@01"), "/concept_ref", "versioned ref"),
        arguments(
            claim("c").with("concept_ref", "a:b@" + "1".repeat(4301)),
            "/concept_ref",
            "versioned ref"),
        arguments(
            evaluation("v", "c").assessing("suports", "e"),
            "/evidence_assessments/0/bearing",
            "Did you mean `supports`?"));
  }

  @ParameterizedTest
  @MethodSource("badValues")
  void aBadValueIsNamedWithItsPointerAndARemedy(Draft record, String pointer, String message) {
    assertThat(errors(file(record)))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.place().pointer()).endsWith("/0" + pointer);
              assertThat(error.message()).contains(message);
            });
  }

  @Test
  void valuesAtTheirLimitsAreAccepted() {
    assertThat(
            errors(
                file(
                    evidence("e".repeat(128)),
                    claim("c")
                        .with("concept_ref", "a.".repeat(50_000) + "a:b@" + "1".repeat(4300)))))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-01t12:00:00Z",
        "2026-03-01 12:00:00Z",
        "2026-03-01T12:00Z",
        "2026-03-01T12:00:00",
        "2026-03-01T12:00:00.1234567Z",
        "2026-03-01T24:00:00Z",
        "2026-03-01T12:00:60Z",
        "2026-02-29T12:00:00Z",
        "0000-12-31T23:00:00-02:00",
        "0001-01-01T00:00:00+00:01",
        "9999-12-31T23:59:59-00:01",
        "2026-03-01T12:00:00+23:60",
        "٢026-03-01T12:00:00Z"
      })
  void aTimeOutsideTheProfileIsRefused(String time) {
    assertThat(errors(file(claim("c").with("created_at", time))))
        .singleElement()
        .extracting(InputError::message)
        .asString()
        .contains("is not a time");
  }

  static Stream<Arguments> badFiles() {
    return Stream.of(
        arguments("", "empty"),
        arguments("\ufeff \r\n", "empty"),
        arguments("\u0089PNG\r\n\u001a\n\0\0\0\r", "binary"),
        arguments("name,score\nida,3\n", "the columns `name`, `score`"),
        arguments("Dear Ida\n", "text, but not JSON"),
        arguments("[1, 2]", "a JSON array"),
        arguments("{\"name\": \"stemma\"}", "the keys `name`"),
        arguments("{\"claims\":[{\"claim_id\":\"c", "cut off"),
        arguments(SOUND.substring(0, SOUND.length() - 1), "cut off"),
        arguments(
            SOUND.replace("epistemics/v1", "epistemic/v1"),
            "Did you mean `capability_epistemics/v1`?"),
        arguments(SOUND + "{}", "after the end"),
        arguments(SOUND + "x", "after the end"),
        arguments(SOUND.replace("/v1", "/v2"), "not a schema that Stemma reads"),
        arguments(SOUND.replace("\"outcome\" : null", "\"outcome\" : NaN"), "NaN"),
        arguments(SOUND.replace("\"outcome\" : null", "\"outcome\" : None"), "not a JSON value"),
        arguments(SOUND.replace("\"outcome\"", "// why?\n\"outcome\""), "no comments"),
        arguments(SOUND.replace("\"steps\" : [ ]", "\"steps\" : [ ],"), "comma that comes last"),
        arguments(SOUND.replace("\"outcome\"", "'outcome'"), "straight double quotes"),
        arguments(SOUND.replace("a stool", "a\nstool"), "raw line break"),
        arguments(SOUND.replace("a stool", "\\ud83d"), "surrogate"),
        arguments(
            SOUND.replace("\"outcome\" : null", "\"outcome\" : null, \"\\u006futcome\" : null"),
            "twice"),
        arguments("{\"a\":" + "[".repeat(5000), "nested too deeply"),
        arguments(file(evidence("e"), evidence("e")), "already used on line"));
  }

  @ParameterizedTest
  @MethodSource("badFiles")
  void aFileThatIsNotRecordsGetsItsCauseNamed(String content, String cause) {
    assertThat(errors(content))
        .singleElement()
        .extracting(InputError::message)
        .asString()
        .contains(cause);
  }

  @Test
  void aFaultHasItsLineItsColumnAndTheTextThere() {
    String content =
        "{\"schema\": \"capability_epistemics/v1\",\r\n"
            + " \"claims\": [], \"evaluations\": 12, \"evidence_records\": []}";

    assertThat(errors(content))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.place())
                  .isEqualTo(new SourceLocation("1.json", "/evaluations", 2, 31));
              assertThat(error.excerpt())
                  .isEqualTo(
                      new InputError.Excerpt(
                          "\"claims\": [], \"evaluations\": ", "12, \"evidence_records\": []}"));
            });
  }

  @Test
  void aByteOfAnOlderEncodingIsFoundWhereItStands() {
    byte[] content =
        ("{\"schema\": \"capability_epistemics/v1\",\n" + " ".repeat(20_000) + "\n\"é\"")
            .getBytes(StandardCharsets.ISO_8859_1);

    assertThat(Uploaded.errors(Map.of("old.json", content)))
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.place()).isEqualTo(new SourceLocation("old.json", "", 3, 2));
              assertThat(error.message()).contains("not UTF-8", "save it as UTF-8");
            });
  }

  @ParameterizedTest
  @CsvSource({"100, 100 input errors", "101, more than 100 input errors"})
  void everyInputErrorIsReportedUpToAHundred(int planted, String told) {
    String content =
        file(
            IntStream.range(0, planted).mapToObj(i -> evidence("e" + i).with("kind", "")).toList());

    try (ImportTempFiles spool = Uploaded.spool(Uploaded.texts(content))) {
      InputRefusedException refusal =
          catchThrowableOfType(
              InputRefusedException.class, () -> new ImportFiles(spool).refuseEarly());
      assertThat(refusal.errors()).hasSize(100);
      assertThat(refusal).hasMessageContaining("for " + told);
    }
  }

  @Test
  void aSecondEpistemicFileIsRefusedNamingBoth() {
    assertThat(Uploaded.errors(Uploaded.texts(SOUND, file())))
        .singleElement()
        .extracting(InputError::message)
        .asString()
        .contains("1.json and 2.json");
  }

  @Test
  void aDamagedZipIsRefused() throws IOException {
    byte[] zip = Uploaded.zip(Uploaded.texts(SOUND));

    assertThat(Uploaded.errors(Map.of("a.zip", zip))).isEmpty();
    assertThat(Uploaded.errors(Map.of("a.zip", Arrays.copyOf(zip, zip.length / 2))))
        .singleElement()
        .extracting(InputError::message)
        .asString()
        .contains("cut off");
  }
}
