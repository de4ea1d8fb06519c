package dev.stemma.format.recall;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The pages of a trace's records, on which unknown, withheld and zero are three things. */
final class TraceRecordView {
  /**
   * Each layer's heading, and the fields that are shown even if absent, so that none reads as zero.
   */
  private record Layer(String key, String heading, List<String> always) {}

  private static final List<Layer> LAYERS =
      List.of(
          new Layer(
              "completion",
              "How it ended",
              List.of("completion_state", "completeness", "hit_count")),
          new Layer("query", "What was asked", List.of("purpose", "query_kind")),
          new Layer("authorization", "Who was allowed", List.of("caller_ref", "decision_state")),
          new Layer("occurrence", "When it happened", List.of("started_at", "ended_at_or_unknown")),
          new Layer("snapshot", "What was searched", List.of()),
          new Layer("handoff", "What was handed on", List.of()),
          new Layer("assurance", "Who recorded it", List.of()),
          new Layer("disclosure", "What may be shown", List.of()));

  private TraceRecordView() {}

  static List<Section> of(Ref record, JsonNode body, Lookup lookup) {
    if (!body.isObject()) {
      return List.of();
    }
    if (record.kind().equals(Kinds.EVENT.name())) {
      return event(new Event(body));
    }
    if (record.kind().equals(Kinds.OUTPUT.name())) {
      return List.of(uses(lookup.linksTo(record, LinkType.JUDGES)));
    }
    if (!(lookup.properties(record).get(Eraser.PART_OF) instanceof String event)) {
      return List.of();
    }
    var section = new Section("As the trace has it").fact("Event", Cell.to(Kinds.EVENT.ref(event)));
    for (Lookup.Linked stage : lookup.linksFrom(record, LinkType.BASED_ON).items()) {
      section
          .fact("Rank", Cell.of(stage.property("rank")))
          .fact("Score", Cell.of(stage.property("score")));
    }
    return List.of(facts(section, new Field(body), List.of()));
  }

  private static List<Section> event(Event event) {
    List<Section> sections = new ArrayList<>();
    if (event.isTombstone()) {
      sections.add(
          new Section("Erased")
              .remark("This is a tombstone. What was asked and found is no longer known."));
    } else if (!event.isDuplicate()) {
      sections.add(new CandidateProgress(event).section());
    }
    boolean whole = !event.isTombstone() && !event.isDuplicate();
    LAYERS.forEach(
        layer ->
            sections.add(
                facts(
                    layer.always().isEmpty()
                        ? new Section(layer.heading()).asDetail()
                        : new Section(layer.heading()),
                    event.get(layer.key()),
                    whole ? layer.always() : List.of())));
    sections.add(
        new Section("Checks of authority")
            .table(
                table(
                    event.get("authorization.checks").items(),
                    "check_stage",
                    "decision_state",
                    "decision_time")));
    var scores = new Table("Stage", "Candidate", "Score", "Kind", "Direction", "Scale");
    for (Field ranking : event.get("ranking").items()) {
      for (Field score : ranking.get("scores").items()) {
        scores.row(
            Stream.concat(
                    Stream.of(ranking.get("output_stage_ref")),
                    Stream.of("candidate_key", "score_value", "score_kind", "direction", "scale")
                        .map(score::get))
                .map(TraceRecordView::cell)
                .toArray(Cell[]::new));
      }
    }
    sections.add(new Section("Ranking").table(scores).asDetail());
    return sections;
  }

  private static Section uses(Page<Lookup.Linked> assertions) {
    var table =
        new Table("Assertion", "Candidate", "Class", "Kind", "Evidence", "Grounding")
            .of(assertions);
    for (Lookup.Linked use : assertions.items()) {
      table.row(
          Stream.concat(
                  Stream.of(Cell.to(use.other(), use.title())),
                  Stream.of(
                          "candidate_key",
                          "use_evidence_class",
                          "assertion_kind",
                          "evidence_ref",
                          "grounding_ref")
                      .map(key -> cell(new Field(use.body()).get(key))))
              .toArray(Cell[]::new));
    }
    return new Section("What is asserted of it").table(table).asDetail();
  }

  private static Table table(List<Field> items, String... keys) {
    var table = new Table(Stream.of(keys).map(TraceRecordView::name).toArray(String[]::new));
    items.forEach(
        item -> table.row(Stream.of(keys).map(key -> cell(item.get(key))).toArray(Cell[]::new)));
    return table;
  }

  private static Section facts(Section section, Field object, List<String> always) {
    if (object.isExplicitUnknown()) {
      return section.fact("All of it", cell(object));
    }
    Stream.concat(always.stream(), object.json().propertyStream().map(Map.Entry::getKey))
        .distinct()
        .forEach(
            key -> {
              Field field = new Field(object.json().path(key));
              if (field.isKnown() && field.json().isObject()) {
                field
                    .json()
                    .properties()
                    .forEach(
                        inner ->
                            section.fact(name(inner.getKey()), cell(new Field(inner.getValue()))));
              } else if (!field.json().isArray()) {
                section.fact(name(key), cell(field));
              } else if (!key.equals("checks")) {
                section.fact(name(key), field.items().stream().map(TraceRecordView::cell).toList());
              }
            });
    return section;
  }

  private static String name(String key) {
    return StringUtils.capitalize(
        key.replaceFirst("(?<=.)_(refs?|or_unknown|ref_or_redaction)$", "").replace('_', ' '));
  }

  static Cell cell(Field field) {
    if (field.isKnown()) {
      return Cell.of(field.json());
    }
    String state = field.json().path("state").asText("unknown");
    String reason = field.json().path("reason").asText("");
    return Cell.toned(
        state.replace('-', ' ') + (reason.isEmpty() ? "" : ": " + reason),
        state.equals("withheld") ? Cell.Tone.WITHHELD : Cell.Tone.UNKNOWN);
  }
}
