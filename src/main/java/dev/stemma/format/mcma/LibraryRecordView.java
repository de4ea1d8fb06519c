package dev.stemma.format.mcma;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.util.Enums;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The pages of a library's records. */
record LibraryRecordView(Ref record, JsonNode content, Lookup lookup) {
  List<Section> sections() {
    return switch (StoredObject.Sort.of(content)) {
      case KNOWLEDGE ->
          List.of(
              text("The answer", "/answer/value"),
              standing(),
              decision(),
              evidence(),
              stamps(),
              history(content.path("epistemic"), "validation_state"));
      case INTERACTION ->
          List.of(
              text("The answer", "/answer/value")
                  .fact("Asked", Cell.time(content.path("at")))
                  .fact("Route", content.path("route"))
                  .fact("Provider", content.at("/provider/id")),
              history(content.path("validation"), "state"));
      case CANONICAL ->
          List.of(
              text("As it is kept", "/content")
                  .fact("Organized", content.at("/organization/status"))
                  .fact("Status", content.at("/lifecycle/status")),
              text("In the owner's words", "/source/original"));
      case SUMMARY ->
          List.of(
              text("The summary", "/summary")
                  .fact("Topic", content.path("topic"))
                  .fact("Status", content.path("status"))
                  .fact(
                      "State",
                      state(content.at("/validation/state")),
                      confidence(content.path("validation")))
                  .fact(
                      "Trusted for conclusions",
                      content.at("/validation/trusted_for_conclusions")));
      case DELETED -> List.of(new Section("Deleted").remark("The owner has deleted this memory."));
      case PLAIN -> List.of(text("The memory", ""));
    };
  }

  private Section text(String heading, String pointer) {
    JsonNode value = content.at(pointer);
    return new Section(heading)
        .text(value.isContainerNode() ? value.toPrettyString() : value.asText(""));
  }

  private Section standing() {
    JsonNode epistemic = content.path("epistemic");
    return new Section("How it stands")
        .fact("State", state(epistemic.path("validation_state")), confidence(epistemic))
        .fact("Stated evidence count", epistemic.path("evidence_count"))
        .fact("Of which evidence", Cell.of(Entry.evidenceOf(content).size()))
        .fact(
            "Origins that it reaches",
            Cell.of(lookup.properties(record).getOrDefault("origins", "")))
        .fact("Freshness", content.at("/freshness/class"))
        .fact("Reuse policy", content.at("/freshness/reuse_policy"));
  }

  private Section decision() {
    var section = new Section("What MCMA would decide");
    Optional<ReusePolicy> reuse = ReusePolicy.of(content);
    if (reuse.isEmpty()) {
      return section.remark(
          "Nothing: the record is malformed, and MCMA raises an error on such a one.");
    }
    ReusePolicy.Decision decision =
        reuse.get().decide(lookup.auditedAt(), false, ReusePolicy.DEFAULT_MINIMUM);
    return section
        .remark(
            "With its default minimum confidence of "
                + ReusePolicy.DEFAULT_MINIMUM
                + ". It does not look at the evidence.")
        .fact("Decision", verdict(decision))
        .fact(
            "Reasons",
            decision.reasons().isEmpty()
                ? List.of(Cell.of("none against"))
                : decision.reasons().stream().map(Cell::code).toList())
        .fact("At", Cell.time(lookup.auditedAt()))
        .fact(
            decision.stale() ? "Stale since" : "Stale from",
            reuse.get().staleFrom().map(Cell::time).orElse(Cell.of("never")))
        .fact(
            "If current data is asked for",
            verdict(reuse.get().decide(lookup.auditedAt(), true, ReusePolicy.DEFAULT_MINIMUM)));
  }

  private static Cell verdict(ReusePolicy.Decision decision) {
    return Cell.toned(
        Enums.word(decision.verdict()),
        switch (decision.verdict()) {
          case REUSE -> Cell.Tone.GOOD;
          case REVALIDATE -> Cell.Tone.DOUBTFUL;
          case REJECT -> Cell.Tone.BAD;
        });
  }

  private Section evidence() {
    Map<String, Ref> targets =
        lookup.linksFrom(record, LinkType.DERIVED_FROM, LinkType.SOURCED_FROM).items().stream()
            .collect(toMap(link -> link.property("entry"), Lookup.Linked::other));
    var table = new Table("Entry", "Type", "Names", "Captured", "Note");
    for (Entry entry : Entry.evidenceOf(content)) {
      Ref target = targets.get(String.valueOf(entry.number()));
      table.row(
          Cell.of(entry.number()),
          Cell.of(entry.type()),
          target == null
              ? Cell.code(entry.reference())
              : Cell.to(target, entry.namesARecord() ? "" : entry.reference()),
          Cell.time(entry.json().path("captured_at")),
          Cell.of(entry.json().path("note")));
    }
    return new Section("Evidence").table(table);
  }

  private Section stamps() {
    var table = new Table("Entry", "Made through", "At");
    Entry.allOf(content).stream()
        .filter(Entry::isStamp)
        .forEach(
            entry ->
                table.row(
                    Cell.of(entry.number()),
                    Cell.code(entry.reference()),
                    Cell.time(entry.json().path("captured_at"))));
    return new Section("The owner's stamps")
        .remark(
            table.isEmpty()
                ? ""
                : "Each records a decision. MCMA counts it as evidence, though it adds none.")
        .table(table);
  }

  private static Section history(JsonNode holder, String stateKey) {
    var table = new Table("At", "State", "Confidence", "Reason");
    holder
        .path("history")
        .forEach(
            step ->
                table.row(
                    Cell.time(step.path("at")),
                    state(step.path(stateKey)),
                    confidence(step),
                    Cell.of(step.path("reason"))));
    return new Section("Validation history").table(table);
  }

  private static Cell state(JsonNode state) {
    return Cell.toned(
        state.asText(""),
        List.of("disputed", "retracted").contains(state.asText())
            ? Cell.Tone.BAD
            : Cell.Tone.PLAIN);
  }

  private static Cell confidence(JsonNode holder) {
    return Cell.of(Objects.toString(ReusePolicy.confidenceOf(holder), ""));
  }
}
