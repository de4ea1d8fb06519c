package dev.stemma.format.recall;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.format.json.JsonOutline;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a trace's entries, and refuses those that cannot be events. No fault quotes a value. */
final class TraceEntryReader {
  private static final List<String> IDENTITY =
      List.of("event_id", "producer_scope", "record_revision");
  private static final List<String> OBJECTS =
      List.of(
          "occurrence",
          "query",
          "authorization",
          "snapshot",
          "completion",
          "handoff",
          "assurance",
          "disclosure");
  private static final List<String> LISTS =
      List.of("stages", "candidates", "ranking", "use", "authorization.checks");
  private static final List<String> TIMES =
      List.of(
          "occurrence.started_at",
          "occurrence.ended_at_or_unknown",
          "occurrence.observed_at",
          "authorization.checks.decision_time",
          "use.observation_time");
  private static final List<String> NUMBERS =
      List.of("occurrence.clock_uncertainty", "completion.hit_count", "ranking.scores.score_value");
  private static final Pattern ZONED =
      Pattern.compile(".{10}[Tt ]\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?([Zz]|[+-]\\d\\d:\\d\\d)");

  private final InputFile file;
  private final InputErrors errors;
  private final Consumer<Entry> receiver;

  /** {@code envelope} is the source and id of its CloudEvents envelope, or empty. */
  record Entry(Event event, List<String> envelope, SourceLocation place) {}

  private TraceEntryReader(InputFile file, InputErrors errors, Consumer<Entry> receiver) {
    this.file = file;
    this.errors = errors;
    this.receiver = receiver;
  }

  static void read(InputFile file, InputErrors errors, Consumer<Entry> receiver) {
    var entries = new TraceEntryReader(file, errors, receiver);
    Optional<String> format =
        JsonOutline.of(file).root().string("format").filter(RecallTrace::isOurs);
    if (format.isEmpty()) {
      JsonCursor.readEach(file, errors, entries::entry);
    } else if (format.get().equals(RecallTrace.FORMAT)) {
      JsonCursor.read(file, errors, entries::wholeFile);
    } else {
      errors.add(
          SourceLocation.startOf(file.name()).child("format"),
          "This trace is %s, and this Stemma knows only %s. If it is newer, use a newer Stemma."
              .formatted(UserText.quote(format.get()), RecallTrace.FORMAT));
    }
  }

  private void wholeFile(JsonCursor cursor) throws IOException {
    SourceLocation start = cursor.place();
    Set<String> lists = new HashSet<>();
    cursor.forEachField(
        key -> {
          if (key.equals("events") && cursor.isArray()) {
            lists.add(key);
            cursor.forEachItem(this::entry);
          } else {
            cursor.skip();
          }
        });
    if (lists.isEmpty()) {
      errors.add(start.child("events"), "The trace has no array `events`. Put its entries in one.");
    }
  }

  private void entry(JsonCursor cursor) throws IOException {
    SourceLocation start = cursor.place();
    int errorsBefore = errors.count();
    JsonNode json = cursor.value();
    boolean enveloped = json.has("specversion");
    JsonNode data =
        !enveloped
            ? json
            : json.has("data_base64")
                ? decoded(file, json.path("data_base64").asText())
                : json.path("data");
    SourceLocation place = enveloped ? start.child("data") : start;
    if (!data.path("occurrence").isObject()) {
      errors.add(
          place,
          "This entry is no recall event: it has no object `occurrence`. An envelope must have the"
              + " event as JSON under `data`.");
      return;
    }
    var event = new Event(data);
    checkLayout(event, place);
    checkIds(event, place);
    checkValues(event, place);
    if (errors.count() == errorsBefore) {
      boolean identified = enveloped && json.hasNonNull("source") && json.hasNonNull("id");
      receiver.accept(
          new Entry(
              event,
              identified
                  ? List.of(json.path("source").asText(), json.path("id").asText())
                  : List.of(),
              place));
    }
  }

  /**
   * The JSON in a CloudEvent's {@code data_base64}, or a missing node if it holds something else.
   */
  static JsonNode decoded(InputFile file, String base64) {
    try {
      return JsonCursor.embedded(
          file,
          UTF_8
              .newDecoder()
              .decode(ByteBuffer.wrap(Base64.getMimeDecoder().decode(base64)))
              .toString());
    } catch (CharacterCodingException | IllegalArgumentException e) {
      return MissingNode.getInstance();
    }
  }

  private void checkLayout(Event event, SourceLocation place) {
    for (String layer : OBJECTS) {
      if (event.get(layer).isKnown() && !event.get(layer).json().isObject()) {
        errors.add(
            at(place, layer), "`" + layer + "` must be an object. Check it against the schema.");
      }
    }
    for (String layer : LISTS) {
      JsonNode list = event.get(layer).json();
      if (event.get(layer).isKnown()
          && !(list.isArray() && list.valueStream().allMatch(JsonNode::isObject))) {
        errors.add(
            at(place, layer),
            "`" + layer + "` must be an array of objects. Check it against the schema.");
      }
    }
  }

  private void checkIds(Event event, SourceLocation place) {
    checkId(event.get("occurrence"), "event_id", place.child("occurrence"));
    checkId(event.get("occurrence"), "producer_scope", place.child("occurrence"));
    JsonNode revision = event.get("occurrence.record_revision").json();
    if (!revision.isIntegralNumber() || !revision.canConvertToLong() || revision.asLong() < 1) {
      errors.add(
          at(place, "occurrence.record_revision"),
          "`record_revision` must be a whole number from 1. Give each revision of an event the next"
              + " one.");
    }
    for (Part part : Part.values()) {
      List<Field> items = event.get(part.layer).items();
      for (int i = 0; i < items.size(); i++) {
        checkId(items.get(i), part.idKey, place.child(part.layer).child(String.valueOf(i)));
      }
    }
    if (!event.get("disclosure.restricted_fields").texts().stream()
        .allMatch(path -> isPath(path, event))) {
      errors.add(
          at(place, "disclosure.restricted_fields"),
          "Stemma cannot tell what this restricts, and so might store it. Write a layer and its"
              + " keys joined by dots, with no index or wildcard, as in `candidates.payload`.");
    } else if (event.restrictedPaths().stream().anyMatch(TraceEntryReader::namesAnId)) {
      errors.add(
          at(place, "disclosure.restricted_fields"),
          "This restricts an id that a record would be stored under, and Stemma stores no"
              + " restricted value. Export the event with ids that may be shown.");
    }
  }

  private static boolean isPath(String path, Event event) {
    List<String> keys = List.of(path.replace("[]", "").split("\\.", -1));
    return keys.stream().allMatch(key -> key.matches("[\\p{L}_][\\p{L}\\p{N}_-]*"))
        && (OBJECTS.contains(keys.get(0))
            || LISTS.contains(keys.get(0))
            || event.root().json().has(keys.get(0)));
  }

  private static boolean namesAnId(List<String> path) {
    return Stream.concat(
                IDENTITY.stream().map(key -> List.of("occurrence", key)),
                Stream.of(Part.values()).map(part -> List.of(part.layer, part.idKey)))
            .anyMatch(path::equals)
        || path.equals(List.of("occurrence"));
  }

  private void checkId(Field holder, String key, SourceLocation place) {
    JsonNode id = holder.json().path(key);
    if (!(id.isTextual() || id.isIntegralNumber()) || id.asText().isEmpty()) {
      errors.add(
          place.child(key),
          "`" + key + "` is missing or not known. Nothing can be recorded without its id: add it.");
    } else if (StringUtils.containsAny(id.asText(), '/', '@')) {
      errors.add(
          place.child(key),
          "`"
              + key
              + "` holds a / or an @, which separate the parts of a reference. Leave them out of"
              + " ids.");
    }
  }

  private void checkValues(Event event, SourceLocation place) {
    checkAll(
        event,
        place,
        TIMES,
        value -> value.time() != null && ZONED.matcher(value.json().asText()).matches(),
        "a time with seconds and an offset, such as 2026-03-01T10:00:00Z");
    checkAll(event, place, NUMBERS, value -> value.number() != null, "a number, without quotes");
  }

  private void checkAll(
      Event event,
      SourceLocation place,
      List<String> paths,
      Predicate<Field> sound,
      String expected) {
    for (String path : paths) {
      List<String> steps = List.of(StringUtils.split(path, '.'));
      if (event
          .root()
          .everyAt(steps.subList(0, steps.size() - 1))
          .map(holder -> holder.get(steps.get(steps.size() - 1)))
          .anyMatch(value -> value.isKnown() && !sound.test(value))) {
        errors.add(
            place.child(steps.get(0)),
            "`%s` must be %s. If it is not known, write {\"state\": \"unknown\"}."
                .formatted(path, expected));
      }
    }
  }

  private static SourceLocation at(SourceLocation place, String path) {
    SourceLocation inner = place;
    for (String step : StringUtils.split(path, '.')) {
      inner = inner.child(step);
    }
    return inner;
  }
}
