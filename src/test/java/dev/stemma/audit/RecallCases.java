package dev.stemma.audit;

import static dev.stemma.model.Severity.ERROR;
import static dev.stemma.model.Severity.NOTE;
import static dev.stemma.model.Severity.WARNING;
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

  private static RuleCase spoiled(String rule, String holder, String... edits) {
    return RuleCase.of(rule, holder, lines(event("e", edits)));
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

  static Stream<RuleCase> all() {
    return Stream.of(
        RuleCase.sound(
            "an event, redelivered and corrected", lines(event("e"), correction("e"), event("e"))),
        RuleCase.sound(
            "a tombstone, and a duplicate",
            lines(event("d"), duplicate(), event("x"), tombstone("x"))),
        RuleCase.sound(
            "a cache that was checked again", lines(event("d"), event("e", FROM_CACHE, RECHECKED))),
        RuleCase.sound(
            "references into a withheld list",
            lines(event("e", "/candidates = {state: 'withheld'}"))),
        RuleCase.sound(
            "slashes that would join two items",
            lines(
                event(
                    "e",
                    "/candidates/0/store_scope/store_ref = 'm/x'",
                    "/candidates/1/item_ref = 'x/one'"))),
        RuleCase.sound(
            "a layer that is withheld", lines(event("e", "/query = {state: 'withheld'}"))),
        RuleCase.sound(
            "an early end within the clock's uncertainty",
            lines(
                event(
                    "e",
                    "/occurrence/ended_at_or_unknown = '2026-01-01T09:59:59Z'",
                    "/occurrence/clock_uncertainty = 1000"))),
        RuleCase.sound(
            "a retracted claim of support",
            lines(
                event(
                    "e",
                    "/use/1/use_evidence_class = 'support'",
                    "/use/1/assertion_status = 'retracted'"))),
        RuleCase.sound(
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
            .gives(ERROR)
            .and("completion-contradiction", ERROR, "event:p/e"),
        spoiled("completion-contradiction", EVENT, "/snapshot = {unreached_targets: ['archive']}")
            .gives(ERROR),
        RuleCase.of(
                "conflicting-duplicate",
                EVENT,
                lines(event("e"), event("e", "/query/purpose = 'other'")))
            .gives(ERROR),
        RuleCase.of(
                "merged-attempts",
                EVENT,
                lines(event("d"), duplicate("/occurrence/duplicate_basis = 'same-query'")))
            .gives(ERROR),
        RuleCase.of(
                "merged-attempts",
                EVENT,
                lines(event("d"), duplicate("/completion/terminal_receipt = 'other'")))
            .gives(ERROR, "event:p/d"),
        RuleCase.of(
                "phantom-attempt",
                EVENT,
                lines(event("d"), event("e", "/completion/terminal_receipt = 'done-d'")))
            .gives(ERROR, "event:p/d")
            .and("phantom-attempt", ERROR, "event:p/d", "event:p/e"),
        RuleCase.of(
                "phantom-attempt",
                EVENT,
                lines(event("d"), duplicate("/stages = [{stage_id: 's'}]")))
            .gives(ERROR),
        spoiled("score-as-evidence", CITATION, "/use/1/evidence_ref = 'why'").gives(ERROR),
        spoiled("score-as-evidence", EVENT, "/authorization/decision_ref = 'why'").gives(ERROR),
        spoiled(
                "unauthorized-handoff",
                CANDIDATE,
                "/authorization/decision_state = {state: 'unknown'}")
            .gives(ERROR)
            .and("unauthorized-handoff", ERROR, "candidate:p/e/b"),
        spoiled("delivery-as-inclusion", INCLUSION, "/use/0/evidence_ref = 'sent'").gives(ERROR),
        spoiled("citation-as-support", CITATION, "/use/1/use_evidence_class = 'support'")
            .gives(ERROR),
        spoiled("unproven-inclusion", CITATION, "/use/1/supersedes_ref = 'inclusion-a'")
            .gives(WARNING),
        spoiled("stale-cache-authority", STAGE, "/stages/0/stage_type = 'cache'").gives(ERROR),
        RuleCase.of(
                "erased-payload-visible",
                EVENT,
                lines(event("e", "/candidates/0/payload = 'text'"), tombstone("e")))
            .gives(ERROR),
        RuleCase.of(
                "erased-payload-visible",
                EVENT,
                lines(
                    event("d", "/candidates/0/payload_state = 'deleted'"),
                    event("e", FROM_CACHE, RECHECKED, "/candidates/0/payload = 'text'")))
            .gives(ERROR, CANDIDATE, "event:p/d"),
        RuleCase.of(
                "invalid-tombstone",
                EVENT,
                lines(tombstone("e", "/authorization/caller_ref = 'app'")))
            .gives(ERROR),
        spoiled(
                "withheld-value-disclosed",
                EVENT,
                "/disclosure/restricted_fields = ['query.purpose']")
            .gives(ERROR),
        spoiled("unsupported-use-link", INCLUSION, "/use/0/assertor_ref = null").gives(ERROR),
        spoiled("excluded-candidate-used", CANDIDATE, "/handoff/excluded_keys = ['a']")
            .gives(ERROR),
        spoiled("rank-inconsistent", STAGE, "/ranking/0/ordered_candidate_keys = ['b', 'a']")
            .gives(ERROR),
        spoiled("mixed-score-scales", STAGE, "/ranking/0/scores/0/score_kind = 'cosine'")
            .gives(WARNING),
        RuleCase.of(
                "broken-revision-chain",
                EVENT,
                lines(correction("e", "/assurance/approval_ref = null")))
            .gives(ERROR),
        spoiled("dangling-reference", STAGE, "/stages/0/parent_stage_refs = ['gone']")
            .gives(ERROR, "stage:p/e/gone"),
        spoiled("dangling-reference", EVENT, "/handoff/selected_keys = ['gone']").gives(ERROR),
        spoiled("unresolved-reference", EVENT, "/occurrence/retry_of = 'other/d'")
            .gives(NOTE, "event:other/d"),
        spoiled("self-derivation", "item:t/m/one", "/candidates/0/source_item_ref = 'one'")
            .gives(ERROR),
        RuleCase.of(
                "derivation-cycle",
                "event:p/d",
                lines(
                    event("d", "/occurrence/retry_of = 'e'"),
                    event("e", "/occurrence/retry_of = 'd'")))
            .gives(ERROR, "event:p/e"),
        spoiled("cross-subject-link", CANDIDATE, "/candidates/0/store_scope/tenant_scope = 'u'")
            .gives(ERROR, "item:u/m/one"),
        RuleCase.of(
                "cross-subject-link",
                EVENT,
                lines(
                    event("d", "/authorization/tenant_scope = 'u'"),
                    event("e", "/occurrence/retry_of = 'd'")))
            .gives(ERROR, "event:p/d"),
        RuleCase.of(
                "parent-after-child",
                STAGE,
                lines(
                    event("d", "/occurrence/started_at = '2026-01-01T10:00:01Z'"),
                    event("e", FROM_CACHE, RECHECKED)))
            .gives(ERROR, "event:p/d"),
        spoiled("time-order", INCLUSION, "/use/0/observation_time = '2026-01-01T10:59:59+01:00'")
            .gives(WARNING),
        spoiled("shared-origin", "output:t/reply-e@1", "/candidates/1/source_item_ref = 'one'")
            .gives(WARNING, CANDIDATE, "candidate:p/e/b"),
        spoiled("missing-field", CANDIDATE, "/candidates/0/item_ref = null").gives(ERROR),
        spoiled("invalid-vocabulary", STAGE, "/stages/0/stage_type = 'retrieves'").gives(ERROR),
        spoiled("duplicate-id", STAGE, "/stages/1 = {stage_id: 's'}").gives(ERROR));
  }
}
