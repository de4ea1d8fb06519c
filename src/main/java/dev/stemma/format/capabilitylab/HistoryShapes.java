package dev.stemma.format.capabilitylab;

import static dev.stemma.format.capabilitylab.Values.ID;
import static dev.stemma.format.capabilitylab.Values.TAGS;
import static dev.stemma.format.capabilitylab.Values.TEXT;
import static dev.stemma.format.capabilitylab.Values.TIME;
import static dev.stemma.format.capabilitylab.Values.VERSIONED_REF;
import static dev.stemma.format.json.ObjectShape.object;
import static dev.stemma.format.json.Shape.oneOf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.json.ArrayShapes;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.InvalidValueException;
import dev.stemma.format.json.ObjectShape;
import dev.stemma.format.json.Shape;
import dev.stemma.model.Kind;

/** The wire format of achievements, milestones and legends. */
final class HistoryShapes {
  private static final Shape MECHANISM =
      object()
          .with(
              "kind",
              oneOf("a kind of mechanism", "human", "rule", "model", "hybrid", "external_system"))
          .with("ref", ID);

  static final ObjectShape ACHIEVEMENT =
      object()
          .with("achievement_id", ID)
          .with("subject_ref", ID)
          .with("family_ref", VERSIONED_REF)
          .with("achieved_at", TIME)
          .with("recorded_at", TIME)
          .with("qualification_policy_ref", VERSIONED_REF)
          .with("qualifier_ref", MECHANISM)
          .with(
              "basis_refs",
              links(
                  "a basis for an achievement",
                  "evidence_record",
                  "capability_claim",
                  "claim_evaluation",
                  "external_artifact",
                  "other"))
          .with("context", TEXT)
          .with("variant", TEXT.orNull())
          .with("record_note", TEXT.orNull());

  static final ObjectShape MILESTONE =
      object()
          .with("milestone_id", ID)
          .with("subject_ref", ID)
          .with("title", TEXT)
          .with("description", TEXT)
          .with("significance_note", TEXT)
          .with("started_at", TIME.orNull())
          .with("occurred_at", TIME)
          .with("recorded_at", TIME)
          .with("recorder_ref", MECHANISM)
          .with("recording_policy_ref", VERSIONED_REF)
          .with(
              "source_refs",
              links(
                  "a source for a milestone",
                  "evidence_record",
                  "capability_claim",
                  "claim_evaluation",
                  "achievement_instance",
                  "external_artifact",
                  "other"))
          .with("tags", TAGS);

  private static final Shape ENTRY =
      object()
          .with(
              "source_refs",
              links(
                  "something that a legend may cite",
                  "achievement_instance",
                  "personal_milestone_event"))
          .with("heading", TEXT)
          .with("narrative", TEXT);

  static final ObjectShape LEGEND =
      object()
          .with("legend_id", ID)
          .with("subject_ref", ID)
          .with("as_of", TIME)
          .with("generated_at", TIME)
          .with("legend_policy_ref", VERSIONED_REF)
          .with("generator_ref", MECHANISM)
          .with("title", TEXT)
          .with("summary", TEXT)
          .with("entries", ArrayShapes.sequence(ENTRY));

  private HistoryShapes() {}

  private static Shape links(String expected, String... kinds) {
    Shape link =
        object()
            .with("kind", oneOf(expected, kinds))
            .with("ref", TEXT)
            .then(HistoryShapes::withSoundRef);
    return ArrayShapes.set(link, CanonicalJson.by("kind", "ref"));
  }

  /** An outside source may be any text, but a record is named by its id. */
  private static JsonNode withSoundRef(JsonNode link) throws InvalidValueException {
    if (HistoryRecords.targetKind(link).role() != Kind.Role.OUTSIDE_SOURCE) {
      try {
        Values.ID_SPELLING.apply(link.path("ref").asText());
      } catch (InvalidValueException e) {
        throw new InvalidValueException("ref", e.getMessage());
      }
    }
    return link;
  }
}
