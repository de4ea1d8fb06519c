package dev.stemma.format.prov;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.Timestamps;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Attribute values: plain, typed as {@code {"$": v, "type": t}}, or arrays of both. */
final class Values {
  private Values() {}

  static Stream<JsonNode> each(JsonNode value) {
    return (value.isArray() ? value.valueStream() : Stream.of(value))
        .filter(one -> !one.isNull() && !one.isMissingNode());
  }

  static String text(JsonNode one) {
    JsonNode value = one.has("$") ? one.path("$") : one;
    return value.isValueNode() ? value.asText() : value.toString();
  }

  static List<String> texts(JsonNode value) {
    return each(value).map(Values::text).toList();
  }

  /** The entities of a {@code key-entity-set}, which is a list of pairs or a map from keys. */
  static List<String> entities(JsonNode set) {
    return set.isObject() && !set.has("$")
        ? set.propertyStream()
            .filter(pair -> !pair.getKey().equals("$key-datatype"))
            .map(pair -> text(pair.getValue()))
            .toList()
        : texts(set);
  }

  /** What makes two times equal: their instant, or for want of one their text. */
  static String instant(String time) {
    return Objects.toString(Timestamps.parse(time), time);
  }
}
