package dev.stemma.format.recall;

import static dev.stemma.testing.Edited.lines;
import static dev.stemma.testing.Traces.event;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.stemma.model.Finding;
import dev.stemma.model.InputError;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Edited;
import dev.stemma.testing.Harness;
import dev.stemma.testing.Traces;
import dev.stemma.testing.Uploaded;
import dev.stemma.util.ClasspathResources;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecallTraceTest {
  private static final String SECRET = "s3cret";

  @Test
  void payloadsAndRestrictedValuesAreNeverStored() {
    Snapshot snapshot =
        Harness.load(
            lines(
                event(
                    "e",
                    "/candidates/0/payload = 's3cret'",
                    "/candidates/1/payload = {state: 'withheld', text: 's3cret'}",
                    "/candidates/0/item_ref = 's3cret'",
                    "/query/query_kind = 's3cret'",
                    "/completion/terminal_receipt = 's3cret'",
                    "/completion/hit_count = 7777777",
                    "/completion/count_visibility = {state: 'withheld'}",
                    "/use/0/evidence_ref = 's3cret'",
                    "/use/0/assertion_kind = 's3cret'",
                    "/disclosure/restricted_fields = ['candidates.item_ref', 'query', 'use',"
                        + " 'completion.terminal_receipt']")));

    assertThat(Harness.findings(snapshot))
        .extracting(Finding::rule)
        .contains("withheld-value-disclosed", "invalid-vocabulary");
    assertThat(Harness.everythingStoredOf(snapshot))
        .contains("event:p/e")
        .doesNotContain(SECRET, "7777777");
  }

  @Test
  void aRefusalQuotesNothingOfTheTrace() {
    String line =
        event("e", "/candidates/0/payload = 's3cret'", "/occurrence/started_at = 's3cret'")
            .toString();
    String whole = "{\"events\": [" + line;

    for (String text :
        List.of(
            line,
            line.substring(0, line.lastIndexOf(SECRET) + 7),
            whole.substring(0, whole.lastIndexOf(SECRET) + 7))) {
      assertThat(Uploaded.errors(Uploaded.texts(text)))
          .isNotEmpty()
          .asString()
          .doesNotContain(SECRET);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
              /occurrence/record_revision = 0 | /occurrence/record_revision | whole number from 1
              /occurrence/producer_scope = null | /occurrence/producer_scope | is missing
              /candidates/1/candidate_key = 'a/b' | /candidates/1/candidate_key | holds a /
              /ranking/0/scores/0/score_value = [1] | /ranking | must be a number
          /disclosure/restricted_fields = ['candidates[*].selector'] | /disclosure/restricted_fields | cannot tell
          /disclosure/restricted_fields = ['purpose'] | /disclosure/restricted_fields | cannot tell
          /stages = 'search' | /stages | array of objects
              /completion/hit_count = '3' | /completion | must be a number
              /disclosure/restricted_fields = ['occurrence.event_id'] | /disclosure/restricted_fields | restricts an id
          """)
  void anEntryThatCannotBeAnEventIsRefusedWithItsPlace(String edit, String pointer, String cause) {
    InputError error = Uploaded.error(lines(event("d"), event("e", edit)));

    assertThat(error.place().line()).isEqualTo(2);
    assertThat(error.place().pointer()).isEqualTo(pointer);
    assertThat(error.message()).contains(cause);
  }

  @Test
  void aNewerVersionIsNamed() {
    assertThat(
            Uploaded.error(lines(Edited.json("{events: [], format: 'stemma_recall_trace/v2'}")))
                .message())
        .contains("stemma_recall_trace/v2", "newer Stemma");
  }

  @Test
  void onlyTheHighestRevisionBecomesRecords() {
    Snapshot snapshot = Harness.load(lines(Traces.tombstone("e"), event("e")));

    assertThat(snapshot.records()).isEqualTo(1);
  }

  @Test
  void unknownWithheldAndZeroAreThreeThings() {
    Snapshot snapshot =
        Harness.load(
            lines(
                event("absent"),
                event(
                    "withheld",
                    "/completion/hit_count = {state: 'withheld'}",
                    "/handoff/selected_keys = {state: 'withheld'}"),
                event("zero", "/completion/hit_count = 0")));

    assertThat(Harness.recordView(snapshot, "event", "event:p/absent"))
        .contains("Hit count: unknown <unknown>");
    assertThat(Harness.recordView(snapshot, "event", "event:p/withheld"))
        .contains("Hit count: withheld <withheld>", "Selected: withheld <withheld>");
    assertThat(Harness.recordView(snapshot, "event", "event:p/zero")).contains("Hit count: 0\n");
  }

  @Test
  void theFunnelSaysWhereEachCandidateDroppedOut() {
    assertThat(
            Harness.recordView(
                Harness.load(Uploaded.folder("helpdesk-recall")),
                "event",
                "event:airline-desk/cello-in-cabin"))
        .contains(
            "Retrieved: 6\nRanked: 5\nSelected: 4\nDelivered: 4\nIncluded: 3\nCited: 3",
            "retrieved | not ranked",
            "ranked | not selected",
            "delivered | use unknown <unknown>");
  }

  @Test
  void theSchemaAcceptsSoundTracesAndNoOthers() {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(
                ClasspathResources.text("META-INF/resources/static/schemas/recall-trace-v1.json"));
    Function<JsonNode, List<?>> errors =
        entry ->
            schema.validate(
                "{\"format\": \"stemma_recall_trace/v1\", \"events\": [" + entry + "]}",
                InputFormat.JSON);

    assertThat(schema.validate(Uploaded.example("helpdesk-recall/trace.json"), InputFormat.JSON))
        .isEmpty();
    assertThat(
            List.of(
                event("e"),
                Traces.tombstone("e"),
                event("e", "/query = {state: 'withheld'}"),
                Edited.json(
                    "{specversion: '1.0', source: 's', id: '1', type: 't'}",
                    "/data = " + event("e"))))
        .allSatisfy(entry -> assertThat(errors.apply(entry)).isEmpty());
    assertThat(
            List.of(
                "/query/purpose = null",
                "/stages/0/stage_type = 'x'",
                "/occurrence/event_id = 'a/b'",
                "/completion/hit_count = '3'"))
        .allSatisfy(edit -> assertThat(errors.apply(event("e", edit))).isNotEmpty());
  }

  @Test
  void aCandidateThatGoesOnToALaterStageIsCountedOnceAndAnAbsentStepIsNoZero() {
    JsonNode merged =
        event(
            "e",
            "/stages/1 = {stage_id: 'first'}",
            "/stages/0/parent_stage_refs = ['first']",
            "/candidates/2 = {candidate_key: 'early', stage_ref: 'first', item_ref: 'one',"
                + " store_scope: {store_ref: 'm'}}",
            "/ranking = null");

    assertThat(Harness.recordView(Harness.load(lines(merged)), "event", "event:p/e"))
        .contains("Retrieved: 2\nRanked: none recorded <unknown>", "went on as a");
  }

  @Test
  void candidatesWithoutAStoreAreSaidToBeUntraceable() {
    assertThat(Harness.load(lines(event("e", "/candidates/0/store_scope = {}"))).notices())
        .singleElement()
        .asString()
        .contains("store_ref");
  }

  @Test
  void anEnvelopeMayHoldItsEventInBase64() {
    String data = Base64.getEncoder().encodeToString(event("e").toString().getBytes(UTF_8));
    assertThat(
            Harness.contentOf(
                Harness.load(
                    lines(
                        Edited.json(
                            "{specversion: '1.0', source: 's', id: '1', type: 't', data_base64: '"
                                + data
                                + "'}")))))
        .isEqualTo(Harness.contentOf(Harness.load(lines(event("e")))));
  }
}
