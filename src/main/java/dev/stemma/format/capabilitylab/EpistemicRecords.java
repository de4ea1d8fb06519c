package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How evidence, claims and evaluations become nodes and links. */
final class EpistemicRecords {
  private EpistemicRecords() {}

  static ParsedRecord evidence(JsonNode body, SourceLocation place) {
    return withProvenance(Kinds.EVIDENCE, body, place)
        .text("evidenceKind", "kind")
        .time("startedAt", "observation_started_at")
        .time("occurredAt", "observed_at")
        .time("recordedAt", "recorded_at")
        .texts("payloadRefs", "payload_refs")
        .titled(body.path("summary").asText());
  }

  /** Without a catalog, a concept is only a name, and gets no node. */
  static ParsedRecord claim(JsonNode body, SourceLocation place, boolean withConcepts) {
    return withProvenance(Kinds.CLAIM, body, place)
        .links(
            withConcepts
                ? Stream.of(
                    CatalogRecords.toEntry(LinkType.ABOUT, Kinds.CONCEPT, body.path("concept_ref")))
                : Stream.empty())
        .text("concept", "concept_ref")
        .time("recordedAt", "created_at")
        .titled(body.path("statement").asText());
  }

  static ParsedRecord evaluation(JsonNode body, SourceLocation place) {
    return new RecordBuilder(Kinds.EVALUATION, body, place)
        .text("conclusion", "conclusion")
        .text("conflictStatus", "conflict_status")
        .text("policy", "policy_ref")
        .time("recordedAt", "evaluated_at")
        .field("coverage", body.path("coverage").path("status").asText())
        .field("evaluator", body.path("evaluator_ref").path("ref").asText())
        .field("evaluatorKind", body.path("evaluator_ref").path("kind").asText())
        .link(new Link(LinkType.EVALUATES, Kinds.CLAIM, body.path("claim_id").asText()))
        .links(body.path("evidence_assessments").valueStream().map(EpistemicRecords::assessment))
        .titled(body.path("rationale").asText());
  }

  private static Link assessment(JsonNode assessment) {
    return new Link(
        LinkType.ASSESSES,
        Kinds.EVIDENCE,
        assessment.path("evidence_id").asText(),
        Map.of(
            Bearing.PROPERTY,
            assessment.path("bearing").asText(),
            "reliability",
            assessment.path("reliability").asText()));
  }

  private static RecordBuilder withProvenance(Kind kind, JsonNode body, SourceLocation place) {
    JsonNode provenance = body.path("provenance");
    return new RecordBuilder(kind, body, place)
        .field(
            "stepTimes",
            provenance
                .path("steps")
                .valueStream()
                .map(step -> Times.of(step.path("occurred_at")))
                .toList())
        .field("stepActors", inSteps(provenance, "actor_ref"))
        .field("mechanisms", inSteps(provenance, "mechanism_ref"))
        .links(provenance.path("sources").valueStream().map(source -> source(kind, source)));
  }

  private static Link source(Kind holder, JsonNode source) {
    Kind kind = sourceKind(source);
    // A claim's outside sources never count as origins, so they take the link type that carries
    // none.
    LinkType type =
        !kind.isOutside()
            ? LinkType.DERIVED_FROM
            : kind.role() == Kind.Role.OUTSIDE_SOURCE && holder.equals(Kinds.EVIDENCE)
                ? LinkType.SOURCED_FROM
                : LinkType.ATTRIBUTED_TO;
    return new Link(type, kind, source.path("ref").asText());
  }

  static Kind sourceKind(JsonNode source) {
    return switch (source.path("kind").asText()) {
      case "evidence_record" -> Kinds.EVIDENCE;
      case "claim" -> Kinds.CLAIM;
      case "artifact" -> Kinds.ARTIFACT;
      case "external_record" -> Kinds.EXTERNAL_RECORD;
      case "actor" -> Kinds.ACTOR;
      case "system" -> Kinds.SYSTEM;
      default -> throw new IllegalArgumentException("The shape admits no other kind of source");
    };
  }

  private static List<String> inSteps(JsonNode provenance, String key) {
    return provenance
        .path("steps")
        .valueStream()
        .filter(step -> step.hasNonNull(key))
        .map(step -> step.path(key).asText())
        .distinct()
        .toList();
  }
}
