package dev.stemma.format.capabilitylab;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.view.Card;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Lookup;
import dev.stemma.format.view.Statements;
import dev.stemma.model.Ref;
import dev.stemma.model.Severity;
import dev.stemma.util.Dates;
import dev.stemma.util.English;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An achievement or a milestone, as a row of {@code pages/events.cypher} gives it. */
record HistoryEvent(JsonNode row) {
  /** A subject's events, in the order in which they happened. */
  static Page<HistoryEvent> of(
      String subject, List<Ref> except, PageRequest window, Lookup lookup) {
    return read(subject, List.of(), except, window, lookup);
  }

  /** Those of these records that a file states, whatever their subject. */
  static Map<Ref, HistoryEvent> among(List<Ref> records, Lookup lookup) {
    return read("", records, List.of(), PageRequest.ALL, lookup).items().stream()
        .collect(toMap(event -> Statements.ref(event.row), event -> event));
  }

  private static Page<HistoryEvent> read(
      String subject, List<Ref> also, List<Ref> except, PageRequest window, Lookup lookup) {
    JsonNode page =
        lookup
            .run(
                "pages/events",
                Map.of(
                    "subject",
                    subject,
                    "also",
                    also.stream().map(lookup::keyOf).toList(),
                    "except",
                    except.stream().map(lookup::keyOf).toList(),
                    "offset",
                    window.offset(),
                    "limit",
                    window.limit()))
            .get(0);
    return new Page<>(
        page.path("items").valueStream().map(HistoryEvent::new).toList(),
        page.path("total").asLong(),
        window);
  }

  /** A link to the record of a row, with the reason if no file states it. */
  static Stream<Cell> named(JsonNode record) {
    Cell why =
        switch (record.path("missing").asText("")) {
          case "" -> Cell.of("");
          case "absent" -> Cell.toned("missing", Cell.Tone.BAD);
          default -> Cell.toned("its file was not given", Cell.Tone.ASIDE);
        };
    return Stream.of(Cell.to(Statements.ref(record)), why);
  }

  Card card() {
    Ref record = Statements.ref(row);
    JsonNode body = Json.read(row.path("body").asText());
    boolean isMilestone = record.kind().equals(Kinds.MILESTONE.name());
    Stream<Cell> heading =
        Stream.of(
            Cell.to(record, (isMilestone ? body.path("title") : row.path("family")).asText()),
            Cell.toned(record.kind(), Cell.Tone.ASIDE));
    return new Card()
        .line(
            Stream.concat(
                heading,
                row.path("rulesBroken")
                    .valueStream()
                    .map(
                        finding ->
                            Cell.toned(
                                finding.path("rule").asText(),
                                Cell.Tone.of(
                                    Enums.parse(
                                        Severity.class, finding.path("severity").asText()))))))
        .line(Cell.of(body.path(isMilestone ? "description" : "context")))
        .line(
            LabRecordView.muted(
                "Happened %s%s. Recorded %s%s."
                    .formatted(
                        row.hasNonNull("startedAt")
                            ? "from " + Dates.minute(time("startedAt")) + " to "
                            : "",
                        Dates.minute(time("occurredAt")),
                        Dates.minute(time("recordedAt")),
                        delay())));
  }

  Card onTimeline() {
    return card()
        .at(time("occurredAt"))
        .line(row.path("basis").valueStream().flatMap(HistoryEvent::named));
  }

  Card leftOutAsOf(Instant asOf) {
    return card()
        .line(
            LabRecordView.muted(
                time("occurredAt").isAfter(asOf)
                    ? "This happened after the time that the legend speaks for."
                    : ""));
  }

  /** How long after it happened it was recorded; empty if within a day. */
  private String delay() {
    long days = Duration.between(time("occurredAt"), time("recordedAt")).toDays();
    return days == 0
        ? ""
        : ", " + English.count(Math.abs(days), "day") + (days > 0 ? " later" : " earlier");
  }

  private Instant time(String property) {
    return Instant.parse(row.path(property).asText());
  }
}
