package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.TreeMap;
import java.util.stream.Stream;

/** JSON with no white space and the fewest escapes, and the order in which its sets are sorted. */
public final class CanonicalJson {
  /** Strings by code point. {@code String.compareTo} would put U+1F600 before U+FF5E. */
  public static final Comparator<JsonNode> BY_VALUE =
      Comparator.comparing(JsonNode::asText, CanonicalJson::compare);

  private static final ObjectWriter WRITER =
      Json.MAPPER.writer().without(JsonWriteFeature.WRITE_HEX_UPPER_CASE);

  private CanonicalJson() {}

  /** Objects by the strings under some of their keys. */
  public static Comparator<JsonNode> by(String... keys) {
    return Stream.of(keys)
        .map(key -> Comparator.comparing((JsonNode object) -> object.path(key), BY_VALUE))
        .reduce(Comparator::thenComparing)
        .orElseThrow();
  }

  /** An object whose keys stay in order, for a record that a reader puts together itself. */
  public static ObjectNode object() {
    return new ObjectNode(JsonNodeFactory.instance, new TreeMap<>());
  }

  /** Writes a value whose keys are in order, as they are in all that this package gives out. */
  public static String write(JsonNode value) {
    try {
      return WRITER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int compare(String left, String right) {
    int common = Math.min(left.length(), right.length());
    for (int i = 0; i < common; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }
}
