package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import java.util.Map;

/** How achievements, milestones and legends become nodes and links. */
final class HistoryRecords {
  private HistoryRecords() {}

  static ParsedRecord achievement(JsonNode body, SourceLocation place) {
    return new RecordBuilder(Kinds.ACHIEVEMENT, body, place)
        .time("occurredAt", "achieved_at")
        .time("recordedAt", "recorded_at")
        .text("policy", "qualification_policy_ref")
        .field("evaluator", body.path("qualifier_ref").path("ref").asText())
        .link(CatalogRecords.toEntry(LinkType.INSTANCE_OF, Kinds.FAMILY, body.path("family_ref")))
        .links(body.path("basis_refs").valueStream().map(HistoryRecords::basis))
        .titled(body.path("context").asText());
  }

  static ParsedRecord milestone(JsonNode body, SourceLocation place) {
    return new RecordBuilder(Kinds.MILESTONE, body, place)
        .time("startedAt", "started_at")
        .time("occurredAt", "occurred_at")
        .time("recordedAt", "recorded_at")
        .text("policy", "recording_policy_ref")
        .field("evaluator", body.path("recorder_ref").path("ref").asText())
        .links(body.path("source_refs").valueStream().map(HistoryRecords::basis))
        .titled(body.path("title").asText());
  }

  static ParsedRecord legend(JsonNode body, SourceLocation place) {
    JsonNode entries = body.path("entries");
    var legend =
        new RecordBuilder(Kinds.LEGEND, body, place)
            .time("asOf", "as_of")
            .time("recordedAt", "generated_at")
            .text("policy", "legend_policy_ref")
            .field("evaluator", body.path("generator_ref").path("ref").asText())
            .field("entries", entries.size());
    for (int index = 0; index < entries.size(); index++) {
      Map<String, Object> position = Map.of("entry", index + 1);
      legend.links(
          entries
              .path(index)
              .path("source_refs")
              .valueStream()
              .map(
                  source ->
                      new Link(
                          LinkType.CITES,
                          targetKind(source),
                          source.path("ref").asText(),
                          position)));
    }
    return legend.titled(body.path("title").asText());
  }

  private static Link basis(JsonNode link) {
    Kind kind = targetKind(link);
    return new Link(
        kind.role() == Kind.Role.OUTSIDE_SOURCE ? LinkType.SOURCED_FROM : LinkType.BASED_ON,
        kind,
        link.path("ref").asText());
  }

  static Kind targetKind(JsonNode link) {
    return switch (link.path("kind").asText()) {
      case "evidence_record" -> Kinds.EVIDENCE;
      case "capability_claim" -> Kinds.CLAIM;
      case "claim_evaluation" -> Kinds.EVALUATION;
      case "achievement_instance" -> Kinds.ACHIEVEMENT;
      case "personal_milestone_event" -> Kinds.MILESTONE;
      case "external_artifact" -> Kinds.EXTERNAL_ARTIFACT;
      case "other" -> Kinds.OTHER;
      default -> throw new IllegalArgumentException("The shapes admit no other kind of link");
    };
  }
}
