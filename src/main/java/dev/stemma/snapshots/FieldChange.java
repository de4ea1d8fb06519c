package dev.stemma.snapshots;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.model.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two versions of a record. A side is null if it has no such value.
 *
 * @param pointer a JSON Pointer into the record's canonical form
 */
public record FieldChange(String pointer, @Nullable JsonNode before, @Nullable JsonNode after) {
  static List<FieldChange> between(String before, String after) {
    List<FieldChange> changes = new ArrayList<>();
    compare(JsonPointer.empty(), Json.read(before), Json.read(after), changes);
    return changes;
  }

  // Recursion is safe here: a reader has already bounded how deeply a body nests.
  private static void compare(
      JsonPointer at,
      @Nullable JsonNode before,
      @Nullable JsonNode after,
      List<FieldChange> changes) {
    if (Objects.equals(before, after)) {
      return;
    }
    if (before instanceof ObjectNode && after instanceof ObjectNode) {
      Stream.concat(before.propertyStream(), after.propertyStream())
          .map(Map.Entry::getKey)
          .distinct()
          .sorted()
          .forEach(
              key -> compare(at.appendProperty(key), before.get(key), after.get(key), changes));
    } else if (before instanceof ArrayNode && after instanceof ArrayNode) {
      compareItems(at, before, after, changes);
    } else {
      changes.add(new FieldChange(at.toString(), before, after));
    }
  }

  /**
   * Passes over what both arrays begin and end with, so that one new item does not shift the rest.
   */
  private static void compareItems(
      JsonPointer at, JsonNode before, JsonNode after, List<FieldChange> changes) {
    int shorter = Math.min(before.size(), after.size());
    int head = 0;
    while (head < shorter && before.get(head).equals(after.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shorter
        && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
      tail++;
    }
    for (int i = head; i < Math.max(before.size(), after.size()) - tail; i++) {
      compare(
          at.appendIndex(i),
          i < before.size() - tail ? before.get(i) : null,
          i < after.size() - tail ? after.get(i) : null,
          changes);
    }
  }

  /** The pointer as people say it: {@code outcome/status}. */
  public String field() {
    return pointer.substring(1);
  }
}
