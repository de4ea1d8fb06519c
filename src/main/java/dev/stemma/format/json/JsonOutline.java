package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputError;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The top of a file that may be JSON, which is enough to recognise it by.
 *
 * @param root the first value, if that is an object
 * @param first the same, or else the first item of an array
 * @param error set if the file begins as JSON but is broken
 */
public record JsonOutline(String description, Head root, Head first, Optional<InputError> error) {
  private static final int KEYS_KEPT = 1000;
  private static final String NOT_JSON = "text, but not JSON";

  /** An object, two levels deep and as far as it could be read. */
  public static final class Head {
    private final Set<String> keys = new LinkedHashSet<>();
    private final Map<String, String> strings = new HashMap<>();
    private final Map<String, Map<String, JsonToken>> objects = new HashMap<>();

    public Set<String> keys() {
      return keys;
    }

    public boolean has(String key) {
      return keys.contains(key);
    }

    public boolean has(String key, String innerKey) {
      return objects.getOrDefault(key, Map.of()).containsKey(innerKey);
    }

    public Optional<String> string(String key) {
      return Optional.ofNullable(strings.get(key));
    }

    /** Whether the key holds an object whose first values are all objects or arrays. */
    public boolean holdsStructures(String key) {
      return objects.containsKey(key)
          && objects.get(key).values().stream().allMatch(JsonToken::isStructStart);
    }

    public boolean holdsNothing(String key) {
      return Map.of().equals(objects.get(key));
    }

    private void scan(JsonCursor cursor) throws IOException {
      while (cursor.next() == JsonToken.FIELD_NAME) {
        String key = cursor.text();
        boolean kept = keys.size() < KEYS_KEPT && keys.add(key);
        JsonToken value = cursor.next();
        if (kept && value == JsonToken.VALUE_STRING) {
          strings.put(key, cursor.text());
        } else if (kept && value == JsonToken.START_OBJECT) {
          Map<String, JsonToken> inner = new HashMap<>();
          objects.put(key, inner);
          cursor.forEachField(
              innerKey -> {
                if (inner.size() < KEYS_KEPT) {
                  inner.put(innerKey, cursor.token());
                }
                cursor.skip();
              });
        }
        cursor.skip();
      }
    }

    private String describe() {
      return string("schema")
          .map(schema -> "JSON with the schema " + UserText.quote(schema))
          .orElseGet(
              () ->
                  keys.isEmpty()
                      ? "an empty JSON object"
                      : "a JSON object with the keys "
                          + English.some(keys.stream().map(UserText::quote).toList(), 5));
    }
  }

  public static JsonOutline of(InputFile file) {
    var first = new Head();
    var errors = new InputErrors();
    List<JsonToken> opening = new ArrayList<>();
    JsonCursor.skim(
        file,
        errors,
        cursor -> {
          opening.add(cursor.token());
          if (cursor.isObject() || (cursor.isArray() && cursor.next() == JsonToken.START_OBJECT)) {
            first.scan(cursor);
          }
        });
    if (opening.contains(JsonToken.START_OBJECT)) {
      return new JsonOutline(first.describe(), first, first, errors.first());
    }
    String description =
        opening.contains(JsonToken.START_ARRAY) && (errors.count() == 0 || !first.keys().isEmpty())
            ? "a JSON array"
            : NOT_JSON;
    return new JsonOutline(description, new Head(), first, Optional.empty());
  }

  public boolean isJson() {
    return !description.equals(NOT_JSON);
  }

  public Set<String> keys() {
    return root.keys();
  }

  public Optional<String> schema() {
    return root.string("schema");
  }
}
