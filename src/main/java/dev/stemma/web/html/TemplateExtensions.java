package dev.stemma.web.html;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.text.StringEscapeUtils.escapeXml10;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.audit.FindingFilter;
import dev.stemma.figure.Scene;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.support.ClaimConcern;
import dev.stemma.support.DoubleCount;
import dev.stemma.util.Dates;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import io.quarkus.qute.RawString;
import io.quarkus.qute.TemplateExtension;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How templates spell numbers, times and the names of things. */
@TemplateExtension
final class TemplateExtensions {
  private TemplateExtensions() {}

  static String grouped(Number value) {
    return English.number(value.longValue());
  }

  static String counted(Number value, String noun) {
    return English.count(value.longValue(), noun);
  }

  static String readable(Instant time) {
    return Dates.minute(time);
  }

  static String capitalized(String word) {
    return StringUtils.capitalize(word);
  }

  /** Whether a caption says no more than this name does. */
  static boolean isCalled(String name, String caption) {
    return UserText.caption(name).equals(UserText.caption(caption));
  }

  static String spaced(String word) {
    return English.spaced(word);
  }

  static String json(Records.Detail record) {
    return record.body() == null ? "" : record.body().toPrettyString();
  }

  static String day(Instant time) {
    return Dates.day(time);
  }

  /** A value of a record's field. A list of plain texts is one value, such as a link. */
  static String shown(JsonNode value) {
    if (value.isArray() && !value.isEmpty() && value.valueStream().allMatch(JsonNode::isTextual)) {
      return value.valueStream().map(JsonNode::asText).collect(joining(" · "));
    }
    return value.isTextual() ? value.asText() : value.toString();
  }

  static String asDate(String iso) {
    return Dates.readable(iso);
  }

  /** As an element of the page. */
  static RawString inline(Scene scene) {
    return new RawString(scene.svg());
  }

  /** One of Stemma's own messages, with what it quotes between backticks set as code. */
  static RawString marked(String message) {
    return new RawString(escapeXml10(message).replaceAll("`([^`]+)`", "<code>$1</code>"));
  }

  static String few(List<?> items) {
    return English.some(items, 5);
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

  /** With the one that was asked for, even if the format has no such word. */
  static List<String> verdictChoices(Snapshot snapshot, DoubleCount.Filter filter) {
    return Stream.concat(
            Formats.vocabularyOf(snapshot).verdicts().all().stream(),
            Stream.ofNullable(filter.conclusion()))
        .distinct()
        .toList();
  }

  /** A title is only the start of a long text, which the body has in full. */
  static String wholeTitle(Records.Detail record) {
    String title = record.summary().title();
    String start = StringUtils.chop(title);
    return !title.endsWith("…") || record.body() == null
        ? title
        : record
            .body()
            .valueStream()
            .map(JsonNode::asText)
            .filter(text -> text.startsWith(start))
            .findFirst()
            .orElse(title);
  }

  static List<FindingFilter.Age> ages(FindingFilter filter) {
    return List.of(FindingFilter.Age.values());
  }

  static String isoDay(Instant time) {
    return time.atOffset(ZoneOffset.UTC).toLocalDate().toString();
  }
}
