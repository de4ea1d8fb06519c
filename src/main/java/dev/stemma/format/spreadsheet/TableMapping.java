package dev.stemma.format.spreadsheet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a mapping's {@code tables}. It stays JSON, so that what a user wrote survives a
 * change.
 */
final class TableMapping {
  /** The keys that each name one column. */
  static final List<String> COLUMN_KEYS =
      List.of(
          "from", "to", "relation", "mark", "id", "label", "date", "subject", "url", "retracted");

  private static final List<String> COLUMN_LISTS = List.of("also", "ignore", "keep");
  private static final List<String> FILE_KEYS =
      List.of("file", "sheet", "at", "separator", "quotes", "encoding");

  private final ObjectNode json;

  TableMapping(ObjectNode json) {
    this.json = json;
  }

  TableMapping() {
    this(Json.MAPPER.createObjectNode());
  }

  ObjectNode json() {
    return json;
  }

  /** Empty for a table that the mapping does not list. */
  Optional<Layout> layout() {
    return Optional.ofNullable(EnumUtils.getEnumIgnoreCase(Layout.class, text("as")));
  }

  boolean is(Layout layout) {
    return layout().equals(Optional.of(layout));
  }

  /** Otherwise it only adds to what other tables give. */
  boolean givesLinks() {
    return !is(Layout.RETRACTIONS) && (!is(Layout.ITEMS) || has("links"));
  }

  boolean isFixed() {
    return layout().filter(Layout::isFixed).isPresent();
  }

  boolean has(String key) {
    return json.has(key);
  }

  JsonNode get(String key) {
    return json.path(key);
  }

  String text(String key) {
    return json.path(key).asText();
  }

  boolean flag(String key) {
    return json.path(key).asBoolean();
  }

  List<String> texts(String key) {
    return json.path(key).valueStream().map(JsonNode::asText).toList();
  }

  Map<String, String> pairs(String key) {
    Map<String, String> pairs = new LinkedHashMap<>();
    json.path(key).forEachEntry((name, value) -> pairs.put(name, value.asText()));
    return pairs;
  }

  /** Null removes the key. */
  TableMapping set(String key, @Nullable Object value) {
    if (value == null) {
      json.remove(key);
    } else {
      json.set(key, Json.MAPPER.valueToTree(value));
    }
    return this;
  }

  void addTo(String key, Object value) {
    JsonNode item = Json.MAPPER.valueToTree(value);
    if (json.path(key).valueStream().noneMatch(item::equals)) {
      json.withArrayProperty(key).add(item);
    }
  }

  TableMapping putIn(String key, String name, Object value) {
    json.withObjectProperty(key).put(name, value.toString());
    return this;
  }

  /** Every column that it names, by the pointer to where it does. */
  Map<String, JsonNode> columns() {
    Map<String, JsonNode> columns = new LinkedHashMap<>();
    COLUMN_KEYS.stream().filter(this::has).forEach(key -> columns.put("/" + key, get(key)));
    for (String key : COLUMN_LISTS) {
      for (int index = 0; index < get(key).size(); index++) {
        columns.put("/" + key + "/" + index, get(key).get(index));
      }
    }
    pairs("links")
        .keySet()
        .forEach(name -> columns.put(SourceLocation.child("/links", name), TextNode.valueOf(name)));
    return columns;
  }

  /** Removes every mention of a column. */
  void forget(Predicate<JsonNode> isColumn) {
    COLUMN_KEYS.stream().filter(key -> has(key) && isColumn.test(get(key))).forEach(json::remove);
    for (String key : COLUMN_LISTS) {
      List<JsonNode> rest = get(key).valueStream().filter(isColumn.negate()).toList();
      set(key, rest.isEmpty() ? null : rest);
    }
    Map<String, String> links = pairs("links");
    links.keySet().removeIf(name -> isColumn.test(TextNode.valueOf(name)));
    set("links", links.isEmpty() ? null : links);
  }

  /** Whether a user has seen this question, and kept the reading that it doubts. */
  boolean isConfirmed(String question) {
    return texts("confirmed").contains(question);
  }

  void confirm(String question) {
    addTo("confirmed", question);
  }

  /** Takes over what another says of rows and columns, and keeps what it says of its file. */
  void readLike(TableMapping other) {
    json.retain(FILE_KEYS).setAll(other.json.deepCopy());
  }
}
