package dev.stemma.testing;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.stemma.util.Json;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;

/** JSON for a test, written without the noise of escaped quotes, and changed in a place or two. */
public final class Edited {
  private static final ObjectReader LENIENT =
      Json.MAPPER
          .reader()
          .with(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .with(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES);

  private Edited() {}

  /** Each edit is {@code /pointer = value}. An index at an array's end appends. */
  public static JsonNode json(String base, String... edits) {
    JsonNode root = Uncheck.get(() -> LENIENT.readTree(base));
    for (String edit : edits) {
      JsonPointer pointer = JsonPointer.compile(StringUtils.substringBefore(edit, " = "));
      JsonNode value = json(StringUtils.substringAfter(edit, " = "));
      if (root.at(pointer.head()) instanceof ArrayNode array) {
        int index = pointer.last().getMatchingIndex();
        array.insert(index, value);
        array.remove(index + 1);
      } else {
        root.withObject(pointer.head()).set(pointer.last().getMatchingProperty(), value);
      }
    }
    return root;
  }

  /** One file of JSON Lines. */
  public static Map<String, byte[]> lines(JsonNode... values) {
    return Uploaded.texts(Stream.of(values).map(JsonNode::toString).collect(joining("\n")));
  }
}
