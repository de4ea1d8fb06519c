package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.stemma.format.Faults;
import dev.stemma.format.InputFile;
import dev.stemma.model.Fault;
import dev.stemma.model.Words;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The top level of a file that may be JSON, which is enough to recognise it by.
 *
 * @param keys the root's keys, as far as they could be read
 * @param fault set if the file begins as a JSON object but is broken
 */
public record JsonOutline(
    String description, Set<String> keys, Optional<String> schema, Optional<Fault> fault) {
  private static final int KEYS_KEPT = 1000;

  public static JsonOutline of(InputFile file) {
    var scan = new Scan();
    var faults = new Faults();
    JsonCursor.skim(file, faults, scan);
    Optional<Fault> fault = faults.first();
    if (scan.root == null) {
      return new JsonOutline("text, but not JSON", Set.of(), Optional.empty(), Optional.empty());
    }
    return new JsonOutline(scan.describe(), scan.keys, Optional.ofNullable(scan.schema), fault);
  }

  private static final class Scan implements JsonCursor.Visitor {
    private final Set<String> keys = new LinkedHashSet<>();
    private @Nullable JsonToken root;
    private @Nullable String schema;

    @Override
    public void visit(JsonCursor cursor) throws IOException {
      root = cursor.token().isStructStart() ? cursor.token() : null;
      while (root == JsonToken.START_OBJECT && cursor.next() == JsonToken.FIELD_NAME) {

        String key = cursor.text();
        if (keys.size() < KEYS_KEPT) {
          keys.add(key);
        }
        if (cursor.next() == JsonToken.VALUE_STRING && key.equals("schema")) {
          schema = cursor.text();
        }
        cursor.skip();
      }
    }

    String describe() {
      if (root != JsonToken.START_OBJECT) {
        return "a JSON array";
      }
      if (schema != null) {
        return "JSON with the schema " + Words.quote(schema);
      }
      return keys.isEmpty()
          ? "an empty JSON object"
          : "a JSON object with the keys "
              + Words.some(keys.stream().map(Words::quote).toList(), keys.size(), 5);
    }
  }
}
