package dev.stemma.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.util.Sha256;
import org.apache.commons.lang3.ArrayUtils;

/** Sound objects of an MCMA library, each as a line of its stream, for a test to spoil. */
public final class Libraries {
  public static final String INTERACTION = "memory://interactions/2026/01/01/conv_1/req_1";
  public static final String SUMMARY = "memory://user/temas/t/resumenes/req_1";
  public static final String CANONICAL = "memory://user/note";

  private Libraries() {}

  public static String reference(String question) {
    return "memory://knowledge/q-" + Sha256.of(question);
  }

  public static JsonNode knowledge(String question, String... edits) {
    return line(
        reference(question),
        """
        {knowledge_version: '1.0', intent: {question: '%1$s', normalized: '%1$s', key: 'sha256:%2$s'},
         answer: {value: 'Ten.'},
         provenance: [{source_type: 'web', reference: 'site-%1$s', captured_at: '2026-01-02T00:00:00Z'}],
         epistemic: {validation_state: 'verified', confidence: 0.95, evidence_count: 1,
           captured_at: '2026-01-02T00:00:00Z',
           history: [{at: '2026-01-02T00:00:00Z', validation_state: 'verified', confidence: 0.95,
             reason: 'capture'}]},
         freshness: {class: 'immutable', reuse_policy: 'always'}}
        """
            .formatted(question, Sha256.of(question)),
        edits);
  }

  /** With a second entry in its provenance, counted. */
  public static JsonNode knowledgeAlso(
      String question, String type, String reference, String... edits) {
    return knowledge(
        question,
        ArrayUtils.addAll(
            new String[] {
              "/provenance/1 = {source_type: '%s', reference: '%s', captured_at: '2026-01-02T00:00:00Z'}"
                  .formatted(type, reference),
              "/epistemic/evidence_count = 2"
            },
            edits));
  }

  public static JsonNode retracted(String question) {
    return knowledge(
        question,
        "/epistemic/validation_state = 'retracted'",
        "/epistemic/history/0/validation_state = 'retracted'");
  }

  public static JsonNode interaction(String... edits) {
    return line(
        INTERACTION,
        "{interaction_version: '1.0', at: '2026-01-01T00:00:00Z', question: 'How many?', answer:"
            + " {value: 'Ten.'}, route: 'provider', provider: {id: 'model'}, validation: {state:"
            + " 'verified', confidence: 0.95, history: [{state: 'verified', confidence: 0.95}]}}",
        edits);
  }

  public static JsonNode summary(String... edits) {
    return line(
        SUMMARY,
        "{thematic_summary_version: '1.0', status: 'active', summary: 'Count: Ten.', interaction_ref: '%s', validation: {state: 'verified', confidence: 0.95, trusted_for_conclusions: true}}"
            .formatted(INTERACTION),
        edits);
  }

  public static JsonNode canonical(String mirror, String... edits) {
    return line(
        CANONICAL,
        "{explicit_memory_version: '1.0', title: 'Note', content: 'Ten.', source: {original: 'ten'}, organization: {status: 'organized-by-model'}, retrieval: {knowledge_ref: '%s'}}"
            .formatted(reference(mirror)),
        edits);
  }

  private static JsonNode line(String reference, String content, String... edits) {
    return Edited.json(
        "{ok: true, object: {logical_ref: '%s'}}".formatted(reference),
        "/object/content = " + Edited.json(content, edits));
  }
}
