package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Whatever JSON value comes, in one spelling: keys in order, and {@code 1.0} as {@code 1}. So the
 * way in which a file was saved changes no hash. Its input errors never quote a value. The parser
 * bounds its depth.
 */
final class AnyValue {
  private static final int LONGEST_PLAIN_INTEGER = 40;
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private AnyValue() {}

  static JsonNode read(JsonCursor cursor) throws IOException {
    return switch (cursor.token()) {
      case START_OBJECT -> object(cursor);
      case START_ARRAY -> {
        ArrayNode array = NODES.arrayNode();
        cursor.forEachItem(item -> array.add(read(item)));
        yield array;
      }
      case VALUE_STRING -> NODES.textNode(cursor.wholeText());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(cursor);
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(cursor.token() == JsonToken.VALUE_TRUE);
      default -> NODES.nullNode();
    };
  }

  private static JsonNode object(JsonCursor cursor) throws IOException {
    SortedMap<String, JsonNode> fields = new TreeMap<>();
    cursor.forEachField(
        key -> {
          if (fields.containsKey(key)) {
            cursor.reject(
                "The key %s appears twice in this object. Keep one."
                    .formatted(UserText.quote(key)));
          } else {
            fields.put(key, read(cursor));
          }
        });
    return new ObjectNode(NODES, fields);
  }

  private static JsonNode number(JsonCursor cursor) throws IOException {
    try {
      BigDecimal value = new BigDecimal(cursor.text()).stripTrailingZeros();
      return value.scale() <= 0 && value.scale() > -LONGEST_PLAIN_INTEGER
          ? NODES.numberNode(value.toBigInteger())
          : DecimalNode.valueOf(value);
    } catch (NumberFormatException | ArithmeticException e) {
      return cursor.reject("This number's exponent is out of all range. Check the exporter.");
    }
  }
}
