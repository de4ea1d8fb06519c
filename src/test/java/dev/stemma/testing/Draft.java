package dev.stemma.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A record for a test, sound until the test changes it. */
public final class Draft {
  /** The time that every record has unless told otherwise. Equal times break no rule. */
  public static final String NOON = "2026-03-01T12:00:00Z";

  public static final String EARLIER = "2026-03-01T11:59:59.999999Z";
  public static final String LATER = "2026-03-01T12:00:00.000001Z";

  final String array;
  private final String id;
  final ObjectNode json;

  Draft(String array, String id, String json) {
    this.id = id;
    this.array = array;
    this.json = (ObjectNode) Json.read(json.replace("NOON", NOON));
  }

  public static Draft evidence(String id) {
    return new Draft(
            "evidence_records",
            id,
            """
            {"subject_ref": "ida", "kind": "project", "summary": "Built a stool.",
             "context": {"description": "Workshop.", "scope_tags": [], "factors": []},
             "observation_started_at": null, "observed_at": "NOON", "recorded_at": "NOON",
             "provenance": {"sources": [{"kind": "actor", "ref": "tutor"}], "steps": []},
             "outcome": null, "payload_refs": []}\
            """)
        .with("evidence_id", id);
  }

  public static Draft claim(String id) {
    return new Draft(
            "claims",
            id,
            """
            {"subject_ref": "ida", "concept_ref": "wood:joints@1", "statement": "Can cut joints.",
             "scope": {"description": "Softwood.", "tags": []}, "created_at": "NOON",
             "provenance": {"sources": [{"kind": "actor", "ref": "tutor"}], "steps": []}}\
            """)
        .with("claim_id", id);
  }

  public static Draft evaluation(String id, String claim) {
    return new Draft(
            "evaluations",
            id,
            """
            {"policy_ref": "wood:review@1", "evaluator_ref": {"kind": "human", "ref": "tutor"},
             "evaluated_at": "NOON", "evidence_assessments": [],
             "coverage": {"status": "partial", "notes": "Some."},
             "conflict_status": "none", "conclusion": "insufficient", "rationale": "Read it."}\
            """)
        .with("evaluation_id", id)
        .with("claim_id", claim);
  }

  public String id() {
    return id;
  }

  /** Sets a value. The path may go through objects, as in {@code coverage/status}. */
  public Draft with(String path, Object value) {
    int slash = path.lastIndexOf('/');
    ObjectNode parent = slash < 0 ? json : json.withObject("/" + path.substring(0, slash));
    parent.set(path.substring(slash + 1), Json.MAPPER.valueToTree(value));
    return this;
  }

  public Draft without(String key) {
    json.remove(key);
    return this;
  }

  public Draft about(String subject) {
    return with("subject_ref", subject);
  }

  public Draft from(String... evidenceIds) {
    Stream.of(evidenceIds).forEach(id -> source("evidence_record", id));
    return this;
  }

  public Draft source(String kind, String ref) {
    return append("/provenance/sources", Map.of("kind", kind, "ref", ref));
  }

  public Draft step(String time) {
    json.withArray("/provenance/steps")
        .addObject()
        .put("operation_key", "copy")
        .put("occurred_at", time)
        .putNull("actor_ref")
        .putNull("mechanism_ref")
        .putNull("note");
    return this;
  }

  public Draft assessing(String bearing, String... evidenceIds) {
    for (String id : evidenceIds) {
      append(
          "/evidence_assessments",
          Map.of(
              "evidence_id",
              id,
              "bearing",
              bearing,
              "reliability",
              "high",
              "coverage_note",
              "All.",
              "rationale",
              "Seen."));
    }
    return this;
  }

  public Draft supportedBy(String... evidenceIds) {
    return assessing("supports", evidenceIds);
  }

  /** For an achievement or a milestone. */
  public Draft basis(String kind, String ref) {
    return append(
        json.has("basis_refs") ? "/basis_refs" : "/source_refs", Map.of("kind", kind, "ref", ref));
  }

  /** For a legend. */
  public Draft entry(String... milestoneIds) {
    return append(
        "/entries",
        Map.of(
            "heading",
            "Then",
            "narrative",
            "It went on.",
            "source_refs",
            Stream.of(milestoneIds)
                .map(each -> Map.of("kind", "personal_milestone_event", "ref", each))
                .toList()));
  }

  private Draft append(String pointer, Object item) {
    json.withArray(pointer).add(Json.MAPPER.<JsonNode>valueToTree(item));
    return this;
  }

  /** The file that holds these records, which must all belong in one. */
  public static String file(Draft... records) {
    return file(List.of(records));
  }

  public static String file(List<Draft> records) {
    return DraftFiles.of(records)[0];
  }
}
