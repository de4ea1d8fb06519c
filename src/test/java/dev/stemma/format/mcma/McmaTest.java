package dev.stemma.format.mcma;

import static dev.stemma.testing.Edited.lines;
import static dev.stemma.testing.Libraries.knowledge;
import static dev.stemma.testing.Libraries.reference;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.InputError;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.DoubleCount;
import dev.stemma.support.DoubleCounts;
import dev.stemma.support.RecordAnalysis;
import dev.stemma.testing.Edited;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Libraries;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.Enums;
import dev.stemma.util.PageRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class McmaTest {
  private static final Path UPSTREAM_DECISIONS =
      Path.of("../shared/samples/mcma/reuse-decisions.csv");

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          disputed, 1,    stable,    always,              0,  false, reject,     validation-state-disputed
          verified, 1,    stable,    never-direct,        99, false, reject,     reuse-policy-never-direct
          verified, 0.75, stable,    reuse-unless-stale,  60, false, reuse,      ''
          verified, 0.75, stable,    revalidate-if-stale, 61, false, revalidate, stale
          verified, 0.75, stable,    always,              61, false, reuse,      ''
          verified, 1,    immutable, reuse-unless-stale,  99, true,  reuse,      ''
          plausible, 0.7, volatile,  always,              61, true,  revalidate, validation-insufficient;confidence-below-threshold;current-data-requested
          """)
  void theDecisionFollowsTheStepsInOrder(
      String state,
      double confidence,
      String freshness,
      String policy,
      int age,
      boolean current,
      String verdict,
      String reasons) {
    ReusePolicy.Decision decision =
        reuseOf(state, "" + confidence, freshness, "60", policy, "2026-01-01T00:00:00Z", "")
            .decide(Instant.parse("2026-01-01T00:00:00.999Z").plusSeconds(age), current, 0.75);

    assertThat(Enums.word(decision.verdict())).isEqualTo(verdict);
    assertThat(String.join(";", decision.reasons())).isEqualTo(reasons);
  }

  @Test
  void theDecisionIsUpstreamsOnEveryRecordedCase() throws IOException {
    assumeTrue(Files.exists(UPSTREAM_DECISIONS), "The shared samples are not beside this checkout");
    try (CSVParser rows =
        CSVFormat.DEFAULT
            .builder()
            .setHeader()
            .get()
            .parse(Files.newBufferedReader(UPSTREAM_DECISIONS))) {
      assertThat(rows.getRecords())
          .hasSize(781)
          .allSatisfy(
              row -> {
                ReusePolicy.Decision decision =
                    reuseOf(
                            row.get("validation_state"),
                            row.get("confidence"),
                            row.get("freshness_class"),
                            row.get("max_age_seconds"),
                            row.get("reuse_policy"),
                            row.get("captured_at"),
                            row.get("last_validated_at"))
                        .decide(
                            Instant.parse(row.get("now")),
                            Boolean.parseBoolean(row.get("current_required")),
                            Double.parseDouble(row.get("min_confidence")));
                assertThat(
                        List.of(
                            Enums.word(decision.verdict()),
                            "" + decision.stale(),
                            String.join(";", decision.reasons())))
                    .containsExactly(row.get("decision"), row.get("stale"), row.get("reasons"));
              });
    }
  }

  private static ReusePolicy reuseOf(
      String state,
      String confidence,
      String freshness,
      String maxAge,
      String policy,
      String captured,
      String validated) {
    return ReusePolicy.of(
            knowledge(
                    "a",
                    "/epistemic = {validation_state: '%s', confidence: %s, evidence_count: 1, captured_at: '%s', last_validated_at: %s}"
                        .formatted(
                            state,
                            confidence,
                            captured,
                            validated.isEmpty() ? "null" : "'" + validated + "'"),
                    "/freshness = {class: '%s', max_age_seconds: %s, reuse_policy: '%s'}"
                        .formatted(freshness, maxAge.isEmpty() ? "null" : maxAge, policy))
                .at("/object/content"))
        .orElseThrow();
  }

  @Test
  void whatIsStaleDependsOnTheAuditTime() {
    Map<String, byte[]> files =
        lines(
            knowledge(
                "a",
                "/freshness = {class: 'volatile', max_age_seconds: 60, reuse_policy: 'always'}"));
    Function<String, Snapshot> at =
        time ->
            Harness.load(
                    files,
                    new ImportOptions(null, null, null, Instant.parse(time), false),
                    Progress.SILENT)
                .snapshot();

    assertThat(Harness.findings(at.apply("2026-01-02T00:01:00.900Z"))).isEmpty();
    Snapshot later = at.apply("2026-01-02T00:01:01Z");
    assertThat(Harness.findings(later))
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("2026-01-02T00:01:01Z");
    assertThat(Harness.recordView(later, "knowledge", reference("a")))
        .contains("At: 2 Jan 2026, 00:01:01 UTC", "Stale since");
  }

  @Test
  void twoEntriesThatNameOneSourceAreTwoMembers() {
    Snapshot snapshot = Harness.load(lines(Libraries.knowledgeAlso("a", "web", "site-a")));

    RecordAnalysis.Explained explained =
        Harness.STEMMA
            .support()
            .of(snapshot, new Ref("knowledge", reference("a")))
            .explain(null, PageRequest.ALL);

    assertThat(explained.shared().atMost()).isEqualTo(1);
    assertThat(explained.why().get(0).paths())
        .extracting(trail -> trail.describe(5, Ref::id))
        .containsExactly("entry 1 → site-a", "entry 2 → site-a");
    assertThat(
            DoubleCounts.in(Harness.STEMMA.support().of(snapshot))
                .matching(DoubleCount.Filter.DEFAULT))
        .singleElement()
        .extracting(row -> row.support().members())
        .isEqualTo(2);
  }

  @Test
  void aFailedReadGivesANoticeAndTheRestLoads() {
    Snapshot snapshot =
        Harness.load(
            lines(Edited.json("{ok: false, error: {message: 'Not allowed'}}"), knowledge("a")));

    assertThat(snapshot.records()).isEqualTo(1);
    assertThat(snapshot.notices())
        .singleElement()
        .satisfies(notice -> assertThat(notice.line()).isEqualTo(1))
        .asString()
        .contains("Not allowed");
  }

  @Test
  void theFolderOfTheCliGivesWhatTheStreamDoes() {
    JsonNode line = Libraries.knowledgeAlso("a", "memory", "memory://user/plain");
    Map<String, byte[]> folder =
        Map.of(
            "dump/list.tsv",
                (reference("a")
                        + "\tobj_1\twarm\r\n"
                        + "memory://user/plain\tobj_2\thot\r\n"
                        + "memory://user/lost\tobj_3\thot\r\n")
                    .getBytes(UTF_16),
            "dump/objects/obj_1.json", line.at("/object/content").toPrettyString().getBytes(UTF_8),
            "dump/objects/obj_2.json", "10 bulbs, from,to\n".getBytes(UTF_8));

    Snapshot snapshot = Harness.load(folder);

    assertThat(Harness.contentOf(snapshot))
        .isEqualTo(
            Harness.contentOf(
                Harness.load(
                    lines(
                        line,
                        Edited.json(
                            "{ok: true, object: {logical_ref: 'memory://user/plain', content: '10"
                                + " bulbs, from,to'}}")))));
    assertThat(snapshot.notices()).singleElement().asString().contains("memory://user/lost");
  }

  @Test
  void whatCannotBeReadIsRefusedWithItsCause() {
    assertThat(
            Uploaded.error(
                    lines(Edited.json("{protected: {format: 'mcma-1.0'}, ciphertext_b64u: 'AA'}")))
                .message())
        .contains("encrypted", "mcma list", "mcma read");
    assertThat(Uploaded.error(lines(knowledge("a", "/knowledge_version = '2.0'"))).message())
        .contains("`2.0`", "newer");
    assertThat(
            Uploaded.error(lines(knowledge("a"), knowledge("a", "/answer/value = 'Nine.'")))
                .message())
        .contains("also on line 1");
    InputError cutOff =
        Uploaded.error(
            Uploaded.texts(knowledge("a") + "\n" + knowledge("b").toString().substring(0, 200)));
    assertThat(cutOff.place().line()).isEqualTo(2);
    assertThat(cutOff.message()).contains("cut off");
  }
}
