package dev.stemma.format.recall;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.Timestamps;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A place in an event, which holds a value or a reason why it has none. What lies under an explicit
 * unknown is unknown for the same reason.
 */
record Field(JsonNode json) {
  private static final Set<String> STATES = Set.of("unknown", "withheld", "not-applicable");

  /** {@code path} is keys joined by dots. */
  Field get(String path) {
    Field field = this;
    for (String key : StringUtils.split(path, '.')) {
      field = field.isExplicitUnknown() ? field : new Field(field.json.path(key));
    }
    return field;
  }

  /** Every place that a path names, through whatever lists lie on the way. */
  Stream<Field> everyAt(List<String> path) {
    if (json.isArray()) {
      return items().stream().flatMap(item -> item.everyAt(path));
    }
    return path.isEmpty() || !isKnown()
        ? Stream.of(this)
        : get(path.get(0)).everyAt(path.subList(1, path.size()));
  }

  /** With any key but its reason it would hide a value, so then it counts as one. */
  boolean isExplicitUnknown() {
    return json.isObject()
        && STATES.contains(json.path("state").asText())
        && json.size() == (json.has("reason") ? 2 : 1);
  }

  /** If only as an explicit unknown. */
  boolean isPresent() {
    return !json.isMissingNode() && !json.isNull();
  }

  boolean isKnown() {
    return isPresent() && !isExplicitUnknown();
  }

  /** Null unless it is known, as with the other values. */
  @Nullable String text() {
    if (!isKnown()) {
      return null;
    }
    return json.isValueNode() ? json.asText() : json.toString();
  }

  @Nullable BigDecimal number() {
    return json.isNumber() ? json.decimalValue() : null;
  }

  @Nullable OffsetDateTime time() {
    return Timestamps.parse(json.textValue());
  }

  boolean is(String... codes) {
    return json.isTextual() && List.of(codes).contains(json.textValue());
  }

  boolean isAmong(Collection<String> values) {
    return isKnown() && values.contains(text());
  }

  List<Field> items() {
    return json.isArray() ? json.valueStream().map(Field::new).toList() : List.of();
  }

  /** The known values of a list. A lone value is a list of one. */
  List<String> texts() {
    return everyAt(List.of()).flatMap(item -> Stream.ofNullable(item.text())).toList();
  }

  /** The known values under one key of a list's items. */
  List<String> texts(String key) {
    return items().stream().flatMap(item -> Stream.ofNullable(item.get(key).text())).toList();
  }
}
