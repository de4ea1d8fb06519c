package dev.stemma.format.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of one span that matter here, under their flat names. OTLP, plain spans and a
 * dataframe each nest them differently.
 */
final class Attributes {
  private static final Pattern WANTED =
      Pattern.compile("(openinference|retrieval|reranker|user|session|input|gen_ai)(\\..*)?");

  /** OpenInference puts this in place of what it was told to hide. */
  private static final String HIDDEN = "__REDACTED__";

  private final NavigableMap<String, JsonNode> values = new TreeMap<>();

  static boolean isWanted(String key) {
    return WANTED.matcher(key).matches();
  }

  /** The parser bounds the depth. An entry's metadata stay whole. */
  void put(String key, JsonNode value) {
    if (value.isObject() && !key.endsWith(".metadata")) {
      value.properties().forEach(field -> put(key + "." + field.getKey(), field.getValue()));
    } else if (value.isArray() && !key.contains(".metadata.")) {
      IntStream.range(0, value.size()).forEach(index -> put(key + "." + index, value.get(index)));
    } else if (!value.isNull() && !value.isMissingNode()) {
      values.put(key, value);
    }
  }

  /** The JSON that one of OTLP's typed values stands for. */
  static JsonNode plain(JsonNode typed) {
    Map.Entry<String, JsonNode> only = typed.properties().stream().findFirst().orElse(null);
    if (only == null) {
      return typed.isObject() ? MissingNode.getInstance() : typed;
    }
    JsonNode items = only.getValue().path("values");
    if (only.getKey().startsWith("kvlist")) {
      ObjectNode object = Json.MAPPER.createObjectNode();
      items.forEach(item -> object.set(item.path("key").asText(), plain(item.path("value"))));
      return object;
    }
    return only.getKey().startsWith("array")
        ? Json.MAPPER.createArrayNode().addAll(items.valueStream().map(Attributes::plain).toList())
        : only.getValue();
  }

  JsonNode get(String key) {
    return values.getOrDefault(key, MissingNode.getInstance());
  }

  /** Those below a key, as one object with the rest of their names as keys. */
  ObjectNode below(String key) {
    ObjectNode object = Json.MAPPER.createObjectNode();
    values
        .subMap(key + ".", key + "/")
        .forEach((name, value) -> object.set(name.substring(key.length() + 1), value));
    return object;
  }

  @Nullable String text(String key) {
    return textOf(get(key));
  }

  /**
   * Null for what is blank or hidden. A character that a splitter cut in two becomes a question
   * mark.
   */
  static @Nullable String textOf(JsonNode value) {
    String text = value.isValueNode() && !value.isNull() ? value.asText() : "";
    return text.isBlank() || text.equals(HIDDEN) ? null : new String(text.getBytes(UTF_8), UTF_8);
  }

  /** Those of the items of a list, in the order of their numbers. */
  NavigableSet<Integer> indices(String list) {
    return values.subMap(list + ".", list + "/").keySet().stream()
        .map(
            key ->
                NumberUtils.toInt(
                    StringUtils.substringBefore(key.substring(list.length() + 1), "."), -1))
        .filter(index -> index >= 0)
        .collect(toCollection(TreeSet::new));
  }
}
