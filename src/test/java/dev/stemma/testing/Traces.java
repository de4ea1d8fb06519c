package dev.stemma.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A sound recall event, for a test to spoil. */
public final class Traces {
  private static final String EVENT =
      """
      {occurrence: {event_id: '%1$s', producer_scope: 'p', record_revision: 1,
         started_at: '2026-01-01T10:00:00Z', ended_at_or_unknown: '2026-01-01T10:00:01Z',
         observed_at: '2026-01-01T10:00:02Z'},
       query: {purpose: 'answer', query_kind: 'text', query_ref_or_redaction: 'q'},
       authorization: {caller_ref: 'app', tenant_scope: 't', decision_state: 'allowed'},
       completion: {completion_state: 'succeeded', completeness: 'complete',
         terminal_receipt: 'done-%1$s'},
       stages: [{stage_id: 's', stage_type: 'retrieve'}],
       candidates: [
         {candidate_key: 'a', stage_ref: 's', item_ref: 'one', store_scope: {store_ref: 'm'}},
         {candidate_key: 'b', stage_ref: 's', item_ref: 'two', store_scope: {store_ref: 'm'}}],
       ranking: [{output_stage_ref: 's', ordered_candidate_keys: ['a', 'b'], explanation_ref: 'why',
         scores: [
           {candidate_key: 'a', score_value: 2, score_kind: 'bm25', direction: 'higher-better'},
           {candidate_key: 'b', score_value: 1, score_kind: 'bm25', direction: 'higher-better'}]}],
       handoff: {selected_keys: ['a', 'b'], representation_refs: ['a', 'b'], handoff_receipt: 'sent'},
       use: [%2$s, %3$s, %4$s, %5$s],
       assurance: {recorder_ref: 'log'},
       disclosure: {recipient_view: 'auditor', retention_policy_ref: 'year'}}
      """;
  private static final String USE =
      "{assertion_id: '%2$s-%1$s', candidate_key: '%1$s', use_evidence_class: '%2$s', output_ref:"
          + " 'reply-%3$s', output_revision: '1', assertor_ref: 'log', evidence_ref: 'prompt'}";

  private Traces() {}

  public static JsonNode event(String id, String... edits) {
    return Edited.json(
        EVENT.formatted(
            id,
            USE.formatted("a", "inclusion", id),
            USE.formatted("a", "citation", id),
            USE.formatted("b", "inclusion", id),
            USE.formatted("b", "citation", id)),
        edits);
  }

  /** Revision 2. */
  public static JsonNode correction(String id, String... edits) {
    return Edited.json(
        event(
                id,
                "/occurrence/record_revision = 2",
                "/occurrence/occurrence_relation = 'correction'",
                "/assurance = {recorder_ref: 'log', prior_revision: 1, correction_reason: 'asked',"
                    + " approval_ref: 'ok'}")
            .toString(),
        edits);
  }

  public static JsonNode tombstone(String id, String... edits) {
    var event =
        (ObjectNode)
            correction(
                id,
                "/authorization = {tenant_scope: 't'}",
                "/disclosure = {minimal_tombstone: true, erasure_receipt: 'gone'}");
    return Edited.json(
        event.retain("occurrence", "authorization", "assurance", "disclosure").toString(), edits);
  }
}
