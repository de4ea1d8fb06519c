package dev.stemma.format.capabilitylab;

import static dev.stemma.format.capabilitylab.Values.ID;
import static dev.stemma.format.capabilitylab.Values.KEY;
import static dev.stemma.format.capabilitylab.Values.TAGS;
import static dev.stemma.format.capabilitylab.Values.TEXT;
import static dev.stemma.format.capabilitylab.Values.TEXTS;
import static dev.stemma.format.capabilitylab.Values.TIME;
import static dev.stemma.format.capabilitylab.Values.VERSIONED_REF;
import static dev.stemma.format.json.ArrayShapes.bag;
import static dev.stemma.format.json.ArrayShapes.sequence;
import static dev.stemma.format.json.ArrayShapes.set;
import static dev.stemma.format.json.CanonicalJson.by;
import static dev.stemma.format.json.ObjectShape.object;
import static dev.stemma.format.json.Shape.oneOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.json.InvalidValueException;
import dev.stemma.format.json.ObjectShape;
import dev.stemma.format.json.Shape;
import dev.stemma.model.Vocabulary;
import java.util.List;

/** The wire format of the records in a {@code capability_epistemics/v1} file. */
final class EpistemicShapes {
  static final Vocabulary.Verdicts VERDICTS =
      new Vocabulary.Verdicts(
          List.of("supported", "contradicted", "mixed", "insufficient", "abstained"),
          "supported",
          "abstained");

  private static final Shape SOURCE =
      object()
          .with(
              "kind",
              oneOf(
                  "a kind of source",
                  "actor",
                  "artifact",
                  "external_record",
                  "system",
                  "evidence_record",
                  "claim"))
          .with("ref", ID);

  private static final Shape STEP =
      object()
          .with("operation_key", KEY)
          .with("occurred_at", TIME)
          .with("actor_ref", ID.orNull())
          .with("mechanism_ref", TEXT.orNull())
          .with("note", TEXT.orNull());

  private static final Shape PROVENANCE =
      object()
          .with("sources", set(SOURCE, by("kind", "ref")).then(EpistemicShapes::atLeastOneSource))
          .with("steps", sequence(STEP));

  private static final Shape FACTOR =
      object()
          .with(
              "kind",
              oneOf(
                  "a kind of factor",
                  "tool",
                  "assistance",
                  "accommodation",
                  "collaboration",
                  "reference_material",
                  "automation",
                  "environment",
                  "other"))
          .with("description", TEXT);

  private static final Shape CONTEXT =
      object()
          .with("description", TEXT)
          .with("scope_tags", TAGS)
          .with("factors", set(FACTOR, by("kind", "description")));

  private static final Shape OUTCOME =
      object()
          .with("status", oneOf("an outcome", "success", "partial", "failure", "not_applicable"))
          .with("description", TEXT);

  private static final Shape EVIDENCE_KIND =
      oneOf(
          "a kind of evidence",
          "self_report",
          "conversation_observation",
          "quiz",
          "supervised_exercise",
          "artifact",
          "project",
          "external_assessment",
          "repeated_performance",
          "real_world_demonstration",
          "other");

  static final ObjectShape EVIDENCE =
      object()
          .with("evidence_id", ID)
          .with("subject_ref", ID)
          .with("kind", EVIDENCE_KIND)
          .with("summary", TEXT)
          .with("context", CONTEXT)
          .with("observation_started_at", TIME.orNull())
          .with("observed_at", TIME)
          .with("recorded_at", TIME)
          .with("provenance", PROVENANCE)
          .with("outcome", OUTCOME.orNull())
          .with("payload_refs", TEXTS);

  static final ObjectShape CLAIM =
      object()
          .with("claim_id", ID)
          .with("subject_ref", ID)
          .with("concept_ref", VERSIONED_REF)
          .with("statement", TEXT)
          .with("scope", object().with("description", TEXT).with("tags", TAGS))
          .with("created_at", TIME)
          .with("provenance", PROVENANCE);

  private static final Shape ASSESSMENT =
      object()
          .with("evidence_id", ID)
          .with(
              "bearing",
              oneOf("a bearing", "supports", "contradicts", "indeterminate", "not_relevant"))
          .with("reliability", oneOf("a reliability", "unassessed", "low", "moderate", "high"))
          .with("coverage_note", TEXT)
          .with("rationale", TEXT);

  // Evidence assessed twice is a finding, not a refusal, so the order needs more than the id.
  private static final Shape ASSESSMENTS =
      bag(ASSESSMENT, by("evidence_id", "bearing", "reliability", "coverage_note", "rationale"));

  private static final Shape EVALUATOR =
      object()
          .with("kind", oneOf("a kind of evaluator", "human", "rule", "model", "external_system"))
          .with("ref", ID);

  private static final Shape COVERAGE =
      object()
          .with(
              "status", oneOf("a coverage status", "unassessed", "partial", "sufficient_for_claim"))
          .with("notes", TEXT);

  static final ObjectShape EVALUATION =
      object()
          .with("evaluation_id", ID)
          .with("claim_id", ID)
          .with("policy_ref", VERSIONED_REF)
          .with("evaluator_ref", EVALUATOR)
          .with("evaluated_at", TIME)
          .with("evidence_assessments", ASSESSMENTS)
          .with("coverage", COVERAGE)
          .with(
              "conflict_status",
              oneOf("a conflict status", "none", "resolved_by_policy", "unresolved"))
          .with("conclusion", oneOf("a conclusion", VERDICTS.all().toArray(String[]::new)))
          .with("rationale", TEXT);

  private EpistemicShapes() {}

  private static JsonNode atLeastOneSource(JsonNode sources) throws InvalidValueException {
    if (sources.isEmpty()) {
      throw new InvalidValueException(
          "There is no source. Name at least one, such as the actor who made the record.");
    }
    return sources;
  }
}
