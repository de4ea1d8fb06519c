package dev.stemma.format.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Wraps the shape of an id, and refuses one that it has read before, in any file. */
public final class UniqueIds implements Shape {
  private record FirstUse(String file, int line) {}

  private final Shape id;
  private final Map<String, FirstUse> firstUses = new HashMap<>();

  public UniqueIds(Shape id) {
    this.id = id;
  }

  @Override
  public JsonNode read(JsonCursor cursor) throws IOException {
    JsonNode value = id.read(cursor);
    if (value.isMissingNode()) {
      return value;
    }
    FirstUse first =
        firstUses.putIfAbsent(
            value.asText(), new FirstUse(cursor.fileName(), cursor.location().getLineNr()));
    return first == null
        ? value
        : cursor.reject(
            "The id %s is already used on line %d of %s. Give this one another id, or remove it if it is a copy."
                .formatted(UserText.quote(value.asText()), first.line(), first.file()));
  }
}
