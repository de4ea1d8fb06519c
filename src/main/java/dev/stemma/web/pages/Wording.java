package dev.stemma.web.pages;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.explore.Histories;
import dev.stemma.model.Ref;
import dev.stemma.model.Words;
import dev.stemma.origins.ClaimConcern;
import dev.stemma.origins.DoubleCount;
import dev.stemma.origins.Why;
import dev.stemma.snapshots.Records;
import io.quarkus.qute.TemplateExtension;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** How templates spell numbers, times and the names of things. */
@TemplateExtension
final class Wording {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);

  private Wording() {}

  static String grouped(Number value) {
    return Words.number(value.longValue());
  }

  static String counted(Number value, String noun) {
    return Words.count(value.longValue(), noun);
  }

  static String readable(Instant time) {
    return MINUTE.format(time);
  }

  /** {@code external_record} as "external record". */
  static String spaced(String word) {
    return word.replace('_', ' ');
  }

  static String json(Records.Detail record) {
    return record.body() == null ? "" : record.body().toPrettyString();
  }

  static String day(Instant time) {
    return DAY.format(time);
  }

  /** How long after an event it was recorded; empty if within a day. */
  static String delay(Histories.Event event) {
    long days = Duration.between(event.occurredAt(), event.recordedAt()).toDays();
    return days == 0 ? "" : Words.count(Math.abs(days), "day") + (days > 0 ? " later" : " earlier");
  }

  /** Text as it is, and anything else as JSON. */
  static String shown(JsonNode value) {
    return value.isTextual() ? value.asText() : value.toString();
  }

  static String told(Why why) {
    return why.sentence(ref -> ref);
  }

  static String few(List<?> items) {
    return Words.some(items, items.size(), 5);
  }

  static String ids(List<Ref> records) {
    return few(records.stream().map(Ref::id).toList());
  }

  static String phrase(ClaimConcern.Concern concern) {
    return switch (concern) {
      case SHARED_ORIGIN -> "Its evaluations share an origin";
      case DISAGREEMENT -> "Its evaluations disagree";
      case BOTH_WAYS -> "One record both supports and contradicts";
      case UNEVALUATED -> "No one has evaluated it";
    };
  }

  static List<String> conclusionChoices(DoubleCount.Filter filter) {
    return Stream.concat(
            Stream.of("supported", "contradicted", "mixed", "insufficient", "abstained"),
            Stream.ofNullable(filter.conclusion()))
        .distinct()
        .toList();
  }
}
