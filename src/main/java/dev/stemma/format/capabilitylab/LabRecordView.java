package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Card;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.util.Dates;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the page of a Capability Lab record says of it. */
record LabRecordView(Ref record, JsonNode body, Lookup lookup) {
  private static final int EVALUATIONS_SHOWN = 12;

  List<Section> sections() {
    if (body.isMissingNode()) {
      return List.of();
    }
    return switch (record.kind()) {
      case "evidence" -> List.of(observation(), provenance());
      case "claim" ->
          List.of(evaluations().asDetail(), claim().asDetail(), provenance().asDetail());
      case "evaluation" -> List.of(evaluation().asDetail(), assessments().asDetail());
      case "achievement" -> List.of(achievement().asDetail());
      case "milestone" -> List.of(milestone().asDetail());
      case "legend" ->
          List.of(
              new Section("The legend")
                  .fact(
                      "Its entries",
                      Cell.to(
                          HistoryPages.legend(record.id()),
                          "Read the legend beside what it cites")));
      default -> List.of(catalogEntry());
    };
  }

  private Section observation() {
    var section =
        new Section("What was observed")
            .fact("Kind", Cell.of(word(body.path("kind"))))
            .fact(
                "Outcome",
                strong(word(body.at("/outcome/status"))),
                Cell.of(body.at("/outcome/description")))
            .fact(
                "Context", tagged(body.at("/context/description"), body.at("/context/scope_tags")));
    body.at("/context/factors")
        .forEach(
            factor ->
                section.fact("With " + word(factor.path("kind")), factor.path("description")));
    return section
        .fact("Observed", period(body.path("observation_started_at"), body.path("observed_at")))
        .fact("Recorded", Cell.of(minute(body.path("recorded_at"))))
        .fact("Payload", body.path("payload_refs").valueStream().map(LabRecordView::code).toList());
  }

  private Section provenance() {
    return new Section("Where it came from")
        .fact(
            "Sources",
            body.at("/provenance/sources")
                .valueStream()
                .map(
                    source ->
                        Cell.to(
                            EpistemicRecords.sourceKind(source).ref(source.path("ref").asText())))
                .toList())
        .cards(body.at("/provenance/steps").valueStream().map(LabRecordView::step).toList());
  }

  private static Card step(JsonNode step) {
    String how =
        (step.hasNonNull("actor_ref") ? " by " + step.path("actor_ref").asText() : "")
            + (step.hasNonNull("mechanism_ref")
                ? " with " + step.path("mechanism_ref").asText()
                : "");
    return new Card()
        .at(Times.of(step.path("occurred_at")).toInstant())
        .line(strong(word(step.path("operation_key"))), Cell.of(how.strip()))
        .line(Cell.of(step.path("note")))
        .line(muted(minute(step.path("occurred_at"))));
  }

  private Section claim() {
    return new Section("What is claimed")
        .fact("Concept", code(body.path("concept_ref")))
        .fact("Scope", tagged(body.at("/scope/description"), body.at("/scope/tags")))
        .fact("Made", Cell.of(minute(body.path("created_at"))));
  }

  private Section evaluations() {
    JsonNode page =
        lookup
            .run(
                "pages/evaluations",
                Map.of("record", lookup.keyOf(record), "limit", EVALUATIONS_SHOWN))
            .get(0);
    long total = page.path("total").asLong();
    return new Section("Its evaluations")
        .remark(
            total == 0
                ? "No one has evaluated it."
                : total <= EVALUATIONS_SHOWN
                    ? ""
                    : "%d of %s. What rests on the claim, below, leads to them all."
                        .formatted(EVALUATIONS_SHOWN, English.number(total)))
        .cards(
            page.path("items")
                .valueStream()
                .map(item -> verdict(Json.read(item.path("body").asText())))
                .toList());
  }

  private static Card verdict(JsonNode evaluation) {
    return new Card()
        .line(Cell.to(Kinds.EVALUATION.ref(evaluation.path("evaluation_id").asText())))
        .line(conclusion(evaluation).stream())
        .line(Cell.of(evaluation.path("rationale")))
        .line(
            muted(
                "By %s, %s, under %s. It assesses %s. Coverage: %s"
                    .formatted(
                        mechanism(evaluation.path("evaluator_ref")),
                        minute(evaluation.path("evaluated_at")),
                        evaluation.path("policy_ref").asText(),
                        English.count(evaluation.path("evidence_assessments").size(), "record"),
                        coverage(evaluation))));
  }

  private Section evaluation() {
    return new Section("The evaluation")
        .fact("Of", Cell.to(Kinds.CLAIM.ref(body.path("claim_id").asText())))
        .fact("Conclusion", conclusion(body))
        .fact(
            "By",
            Cell.of(mechanism(body.path("evaluator_ref"))),
            Cell.of(minute(body.path("evaluated_at"))))
        .fact("Policy", code(body.path("policy_ref")))
        .fact("Coverage", Cell.of(coverage(body)));
  }

  private static List<Cell> conclusion(JsonNode evaluation) {
    String conflict = word(evaluation.path("conflict_status"));
    return List.of(
        strong(evaluation.path("conclusion").asText()),
        Cell.of(conflict.equals("none") ? "" : "with a conflict " + conflict));
  }

  private static String coverage(JsonNode evaluation) {
    return word(evaluation.at("/coverage/status"))
        + ". "
        + evaluation.at("/coverage/notes").asText();
  }

  private Section assessments() {
    var table = new Table("Evidence", "Bearing", "Reliability", "Why");
    for (JsonNode assessment : body.path("evidence_assessments")) {
      Cell.Tone tone =
          switch (Enums.parse(Bearing.class, assessment.path("bearing").asText())) {
            case SUPPORTS -> Cell.Tone.GOOD;
            case CONTRADICTS -> Cell.Tone.BAD;
            default -> Cell.Tone.ASIDE;
          };
      table.row(
          List.of(
              List.of(Cell.to(Kinds.EVIDENCE.ref(assessment.path("evidence_id").asText()))),
              List.of(Cell.toned(word(assessment.path("bearing")), tone)),
              List.of(Cell.of(assessment.path("reliability"))),
              List.of(
                  Cell.of(assessment.path("rationale")),
                  muted(assessment.path("coverage_note").asText()))));
    }
    return new Section("Assessments").table(table);
  }

  private Section achievement() {
    return new Section("What happened")
        .fact("Family", code(body.path("family_ref")), Cell.of(body.path("variant")))
        .fact("Achieved", Cell.of(minute(body.path("achieved_at"))))
        .fact("Qualified by", Cell.of(mechanism(body.path("qualifier_ref"))))
        .fact("Policy", code(body.path("qualification_policy_ref")))
        .fact("Note", body.path("record_note"))
        .fact("Recorded", Cell.of(minute(body.path("recorded_at"))));
  }

  private Section milestone() {
    return new Section("What happened")
        .fact("What", tagged(body.path("description"), body.path("tags")))
        .fact("Why it mattered", body.path("significance_note"))
        .fact("Happened", period(body.path("started_at"), body.path("occurred_at")))
        .fact("Recorded by", Cell.of(mechanism(body.path("recorder_ref"))))
        .fact("Policy", code(body.path("recording_policy_ref")))
        .fact("Recorded", Cell.of(minute(body.path("recorded_at"))));
  }

  private Section catalogEntry() {
    var section =
        new Section("Its meaning, at revision " + body.path("revision").asText())
            .fact("Definition", body.path("definition"));
    body.path("qualification_criteria")
        .forEach(
            criterion -> section.fact(word(criterion.path("key")), criterion.path("description")));
    return section
        .fact("Also called", body.path("aliases").valueStream().map(Cell::of).toList())
        .fact("Lifecycle", Cell.of(body.path("lifecycle")), Cell.of(body.path("deprecation_note")));
  }

  private static List<Cell> tagged(JsonNode text, JsonNode tags) {
    return Stream.concat(
            Stream.of(Cell.of(text)),
            tags.valueStream().map(tag -> Cell.toned(word(tag), Cell.Tone.ASIDE)))
        .toList();
  }

  private static Cell period(JsonNode start, JsonNode end) {
    return Cell.of((start.isTextual() ? minute(start) + " to " : "") + minute(end));
  }

  static String mechanism(JsonNode mechanism) {
    return mechanism.path("ref").asText() + " (" + word(mechanism.path("kind")) + ")";
  }

  static Cell muted(String text) {
    return Cell.toned(text, Cell.Tone.MUTED);
  }

  private static Cell strong(String text) {
    return Cell.toned(text, Cell.Tone.STRONG);
  }

  private static Cell code(JsonNode text) {
    return Cell.code(text.asText());
  }

  private static String minute(JsonNode time) {
    return Dates.minute(Times.of(time).toInstant());
  }

  private static String word(JsonNode word) {
    return English.spaced(word.asText());
  }
}
