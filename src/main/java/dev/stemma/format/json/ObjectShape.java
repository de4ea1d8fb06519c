package dev.stemma.format.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** An object with known keys and no others. It is read with its keys in canonical order. */
public final class ObjectShape implements Shape {
  private final SortedMap<String, Shape> fields;
  private final Map<String, JsonNode> defaults;

  private ObjectShape(SortedMap<String, Shape> fields, Map<String, JsonNode> defaults) {
    this.fields = fields;
    this.defaults = defaults;
  }

  public static ObjectShape object() {
    return new ObjectShape(new TreeMap<>(), Map.of());
  }

  /** This shape, with one more required key, or another shape for a key that it has. */
  public ObjectShape with(String key, Shape shape) {
    SortedMap<String, Shape> more = new TreeMap<>(fields);
    more.put(key, shape);
    return new ObjectShape(more, defaults);
  }

  /** This shape, with a key that may be left out. */
  public ObjectShape with(String key, Shape shape, JsonNode fallback) {
    Map<String, JsonNode> more = new HashMap<>(defaults);
    more.put(key, fallback);
    return new ObjectShape(with(key, shape).fields, more);
  }

  public Shape shapeOf(String key) {
    return requireNonNull(fields.get(key), key);
  }

  @Override
  public JsonNode read(JsonCursor cursor) throws IOException {
    if (cursor.token() != JsonToken.START_OBJECT) {
      return cursor.rejectType("an object with the keys " + String.join(", ", fields.keySet()));
    }
    JsonLocation start = cursor.location();
    int errorsBefore = cursor.errors().count();
    Map<String, JsonNode> values = new HashMap<>();
    while (cursor.next() == JsonToken.FIELD_NAME) {
      readField(cursor, values);
    }

    ObjectNode object = JsonNodeFactory.instance.objectNode();
    for (String key : fields.keySet()) {
      JsonNode value = values.getOrDefault(key, defaults.get(key));
      if (value == null) {
        cursor
            .errors()
            .add(
                cursor.placeOfValue(start).child(key),
                "The key `%s` is missing. Add it: it is required even where its value is null or empty."
                    .formatted(key));
      } else {
        object.set(key, value);
      }
    }
    return cursor.errors().count() == errorsBefore ? object : MissingNode.getInstance();
  }

  private void readField(JsonCursor cursor, Map<String, JsonNode> values) throws IOException {
    String key = cursor.text();
    Shape shape = fields.get(key);
    if (shape != null && !values.containsKey(key)) {
      cursor.next();
      values.put(key, shape.read(cursor));
      return;
    }
    String message =
        shape != null
            ? "The key %s appears twice in this object. Keep one.".formatted(UserText.quote(key))
            : "The key %s is not allowed here. %s".formatted(UserText.quote(key), adviceFor(key));
    cursor.errors().add(cursor.place(), message);
    cursor.next();
    cursor.skip();
  }

  private String adviceFor(String unknownKey) {
    return Typos.closest(unknownKey, fields.keySet())
        .map(key -> "Did you mean `" + key + "`?")
        .orElseGet(() -> "Remove it; the keys are " + String.join(", ", fields.keySet()) + ".");
  }
}
