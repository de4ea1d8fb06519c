package dev.stemma.format;

import static dev.stemma.testing.Draft.claim;
import static dev.stemma.testing.Draft.evidence;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class CanonicalFormTest {
  private static final String EXAMPLE = Uploaded.example("botched-migration/records.json");

  private static String canonical(Draft... records) {
    return Harness.canonical(Harness.load(records), null);
  }

  @Test
  void keysAndRecordsAreSortedAndNothingElseIsWritten() {
    String claim =
        """
        {"claim_id":"%s","concept_ref":"wood:joints@1","created_at":"2026-03-01T12:00:00Z",\
        "provenance":{"sources":[{"kind":"actor","ref":"tutor"}],"steps":[]},\
        "scope":{"description":"Softwood.","tags":[]},"statement":"Can cut joints.","subject_ref":"ida"}\
        """;

    assertThat(canonical(claim("a"), claim("B")))
        .isEqualTo(
            "{\"claims\":["
                + claim.formatted("B")
                + ","
                + claim.formatted("a")
                + "],\"evaluations\":[],\"evidence_records\":[],\"schema\":\"capability_epistemics/v1\"}");
  }

  @ParameterizedTest
  @CsvSource({
    "2026-03-01T12:00:00.5+02:00, 2026-03-01T10:00:00.500000Z",
    "2026-03-01T12:00:00.000-00:00, 2026-03-01T12:00:00Z",
    "2026-03-01T12:00:00+23:59, 2026-02-28T12:01:00Z",
    "0001-01-01T01:30:00+00:90, 0001-01-01T00:00:00Z"
  })
  void timesAreWrittenInUtc(String written, String canonical) {
    assertThat(canonical(claim("c").with("created_at", written)))
        .contains("\"created_at\":\"" + canonical + "\"");
  }

  @Test
  void textIsComposedTrimmedAndEscapedAsLittleAsPossible() {
    assertThat(
            canonical(
                evidence("e")
                    .with("summary", "\u202f\u200be\u0301/\0\u001b\n\u007f\u2028😀\u0085")))
        .contains("\"summary\":\"\u200bé/\\u0000\\u001b\\n\u007f\u2028😀\"");
  }

  @Test
  void marksAreOrderedAsUnicode14HasItWhicheverJdkRuns() {
    // U+1DFA came with Unicode 14 and sorts before U+0301; U+1E08F came with 15 and is a stranger.
    assertThat(canonical(evidence("e").with("summary", "x\u0301\u1dfa y\ud838\udc8f\u0316")))
        .contains("x\u1dfa\u0301 y\ud838\udc8f\u0316");
  }

  @Test
  void setsAreSortedByCodePoint() {
    assertThat(canonical(evidence("e").with("payload_refs", List.of("😀", "～", "ab", "a"))))
        .contains("[\"a\",\"ab\",\"～\",\"😀\"]");
  }

  static Stream<Arguments> waysToSave() throws IOException {
    JsonNode tree = Json.read(EXAMPLE);
    return Stream.of(
        saved("UTF-8 with a mark", "\ufeff" + EXAMPLE, "UTF-8"),
        saved(
            "UTF-16LE with a mark and CRLF", "\ufeff" + EXAMPLE.replace("\n", "\r\n"), "UTF-16LE"),
        saved("UTF-16BE with a mark", "\ufeff" + EXAMPLE, "UTF-16BE"),
        saved("UTF-16LE", EXAMPLE, "UTF-16LE"),
        saved("UTF-16BE", EXAMPLE, "UTF-16BE"),
        saved("UTF-32LE with a mark", "\ufeff" + EXAMPLE, "UTF-32LE"),
        saved("decomposed", Normalizer.normalize(EXAMPLE, Normalizer.Form.NFD), "UTF-8"),
        saved(
            "one line of ASCII",
            Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(tree),
            "UTF-8"),
        saved("keys and records reversed", reversed(tree, "").toPrettyString(), "UTF-8"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("waysToSave")
  void howAFileWasSavedChangesNoResult(String way, byte[] content) {
    Snapshot clean =
        Harness.load(Uploaded.texts(EXAMPLE), ImportOptions.DEFAULTS, Progress.SILENT).snapshot();
    Snapshot other =
        Harness.load(Map.of("1.json", content), ImportOptions.DEFAULTS, Progress.SILENT).snapshot();

    assertThat(other.id()).as(way).isNotEqualTo(clean.id());
    assertThat(Harness.canonical(other, null)).isEqualTo(Harness.canonical(clean, null));
    assertThat(Harness.findings(other))
        .usingRecursiveComparison()
        .ignoringFields("place")
        .isEqualTo(Harness.findings(clean));
  }

  private static Arguments saved(String way, String text, String charset) {
    return Arguments.of(way, text.getBytes(Charset.forName(charset)));
  }

  private static JsonNode reversed(JsonNode node, String key) {
    if (node.isObject()) {
      ObjectNode object = Json.MAPPER.createObjectNode();
      node.propertyStream()
          .collect(toCollection(ArrayDeque::new))
          .descendingIterator()
          .forEachRemaining(
              field -> object.set(field.getKey(), reversed(field.getValue(), field.getKey())));
      return object;
    }
    if (node.isArray() && !key.equals("steps")) {
      ArrayNode array = Json.MAPPER.createArrayNode();
      node.forEach(item -> array.insert(0, reversed(item, "")));
      return array;
    }
    return node;
  }
}
