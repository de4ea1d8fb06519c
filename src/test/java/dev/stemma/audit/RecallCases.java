package dev.stemma.audit;

import static dev.stemma.testing.Edited.lines;
import static dev.stemma.testing.Traces.correction;
import static dev.stemma.testing.Traces.event;
import static dev.stemma.testing.Traces.tombstone;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

final class RecallCases {
  private static final String EVENT = "event:p/e";
  private static final String STAGE = "stage:p/e/s";
  private static final String CANDIDATE = "candidate:p/e/a";
  private static final String INCLUSION = "use:p/e/inclusion-a";
  private static final String CITATION = "use:p/e/citation-a";
  private static final String FROM_CACHE = "/stages/0/cache_origin_ref = 'd'";
  private static final String RECHECKED =
      "/authorization/checks = [{check_stage: 's', decision_state: 'allowed', decision_time:"
          + " '2026-01-01T10:00:00Z'}]";

  private RecallCases() {}

  private static FileCase spoiled(String rule, String holder, String... edits) {
    return FileCase.of(rule, holder, lines(event("e", edits)));
  }

  private static JsonNode duplicate(String... edits) {
    return event(
        "e",
        ArrayUtils.addAll(
            new String[] {
              "/occurrence/occurrence_relation = 'duplicate'",
              "/occurrence/prior_event_ref = 'd'",
              "/occurrence/duplicate_basis = 'delivery-id'",
              "/completion/terminal_receipt = 'done-d'",
              "/stages = []",
              "/candidates = []",
              "/ranking = []",
              "/handoff = null",
              "/use = []"
            },
            edits));
  }

  static Stream<FileCase> all() {
    return Stream.of(
        FileCase.sound(
            "an event, redelivered and corrected", lines(event("e"), correction("e"), event("e"))),
        FileCase.sound(
            "a tombstone, and a duplicate",
            lines(event("d"), duplicate(), event("x"), tombstone("x"))),
        FileCase.sound(
            "a cache that was checked again", lines(event("d"), event("e", FROM_CACHE, RECHECKED))),
        FileCase.sound(
            "references into a withheld list",
            lines(event("e", "/candidates = {state: 'withheld'}"))),
        FileCase.sound(
            "slashes that would join two items",
            lines(
                event(
                    "e",
                    "/candidates/0/store_scope/store_ref = 'm/x'",
                    "/candidates/1/item_ref = 'x/one'"))),
        FileCase.sound(
            "a layer that is withheld", lines(event("e", "/query = {state: 'withheld'}"))),
        FileCase.sound(
            "an early end within the clock's uncertainty",
            lines(
                event(
                    "e",
                    "/occurrence/ended_at_or_unknown = '2026-01-01T09:59:59Z'",
                    "/occurrence/clock_uncertainty = 1000"))),
        FileCase.sound(
            "a retracted claim of support",
            lines(
                event(
                    "e",
                    "/use/1/use_evidence_class = 'support'",
                    "/use/1/assertion_status = 'retracted'"))),
        FileCase.sound(
            "another tenant's store under a grant",
            lines(
                event(
                    "e",
                    "/candidates/0/store_scope = {store_ref: 'm', tenant_scope: 'u', grant_ref:"
                        + " 'g'}",
                    "/authorization/grant_refs = ['g']"))),
        spoiled(
                "false-empty-result",
                EVENT,
                "/completion = {completion_state: {state: 'unknown'}, completeness: 'unknown',"
                    + " hit_count: 0, count_relation: 'exact'}")
            .also("completion-contradiction"),
        spoiled("completion-contradiction", EVENT, "/snapshot = {unreached_targets: ['archive']}"),
        FileCase.of(
            "conflicting-duplicate",
            EVENT,
            lines(event("e"), event("e", "/query/purpose = 'other'"))),
        FileCase.of(
            "merged-attempts",
            EVENT,
            lines(event("d"), duplicate("/occurrence/duplicate_basis = 'same-query'"))),
        FileCase.of(
            "merged-attempts",
            EVENT,
            lines(event("d"), duplicate("/completion/terminal_receipt = 'other'"))),
        FileCase.of(
            "phantom-attempt",
            EVENT,
            lines(event("d"), event("e", "/completion/terminal_receipt = 'done-d'"))),
        FileCase.of(
            "phantom-attempt", EVENT, lines(event("d"), duplicate("/stages = [{stage_id: 's'}]"))),
        spoiled("score-as-evidence", CITATION, "/use/1/evidence_ref = 'why'"),
        spoiled("score-as-evidence", EVENT, "/authorization/decision_ref = 'why'"),
        spoiled(
            "unauthorized-handoff",
            CANDIDATE,
            "/authorization/decision_state = {state: 'unknown'}"),
        spoiled("delivery-as-inclusion", INCLUSION, "/use/0/evidence_ref = 'sent'"),
        spoiled("citation-as-support", CITATION, "/use/1/use_evidence_class = 'support'"),
        spoiled("unproven-inclusion", CITATION, "/use/1/supersedes_ref = 'inclusion-a'"),
        spoiled("stale-cache-authority", STAGE, "/stages/0/stage_type = 'cache'"),
        FileCase.of(
            "erased-payload-visible",
            EVENT,
            lines(event("e", "/candidates/0/payload = 'text'"), tombstone("e"))),
        FileCase.of(
            "erased-payload-visible",
            EVENT,
            lines(
                event("d", "/candidates/0/payload_state = 'deleted'"),
                event("e", FROM_CACHE, RECHECKED, "/candidates/0/payload = 'text'"))),
        FileCase.of(
            "invalid-tombstone", EVENT, lines(tombstone("e", "/authorization/caller_ref = 'app'"))),
        spoiled(
            "withheld-value-disclosed", EVENT, "/disclosure/restricted_fields = ['query.purpose']"),
        spoiled("unsupported-use-link", INCLUSION, "/use/0/assertor_ref = null"),
        spoiled("excluded-candidate-used", CANDIDATE, "/handoff/excluded_keys = ['a']"),
        spoiled("rank-inconsistent", STAGE, "/ranking/0/ordered_candidate_keys = ['b', 'a']"),
        spoiled("mixed-score-scales", STAGE, "/ranking/0/scores/0/score_kind = 'cosine'"),
        FileCase.of(
            "broken-revision-chain",
            EVENT,
            lines(correction("e", "/assurance/approval_ref = null"))),
        spoiled("dangling-reference", STAGE, "/stages/0/parent_stage_refs = ['gone']"),
        spoiled("dangling-reference", EVENT, "/handoff/selected_keys = ['gone']"),
        spoiled("unresolved-reference", EVENT, "/occurrence/retry_of = 'other/d'"),
        spoiled("self-derivation", "item:t/m/one", "/candidates/0/source_item_ref = 'one'"),
        FileCase.of(
            "derivation-cycle",
            "event:p/d",
            lines(
                event("d", "/occurrence/retry_of = 'e'"),
                event("e", "/occurrence/retry_of = 'd'"))),
        spoiled("cross-subject-link", CANDIDATE, "/candidates/0/store_scope/tenant_scope = 'u'"),
        FileCase.of(
            "cross-subject-link",
            EVENT,
            lines(
                event("d", "/authorization/tenant_scope = 'u'"),
                event("e", "/occurrence/retry_of = 'd'"))),
        FileCase.of(
            "parent-after-child",
            STAGE,
            lines(
                event("d", "/occurrence/started_at = '2026-01-01T10:00:01Z'"),
                event("e", FROM_CACHE, RECHECKED))),
        spoiled("time-order", INCLUSION, "/use/0/observation_time = '2026-01-01T10:59:59+01:00'"),
        spoiled("shared-origin", "output:t/reply-e@1", "/candidates/1/source_item_ref = 'one'"),
        spoiled("missing-field", CANDIDATE, "/candidates/0/item_ref = null"),
        spoiled("invalid-vocabulary", STAGE, "/stages/0/stage_type = 'retrieves'"),
        spoiled("duplicate-id", STAGE, "/stages/1 = {stage_id: 's'}"));
  }
}
