package dev.stemma.store;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One difference between two versions of a record. A side is null if it has no such value.
 *
 * @param pointer a JSON Pointer into the record's canonical form
 */
public record FieldChange(String pointer, @Nullable JsonNode before, @Nullable JsonNode after) {
  public static List<FieldChange> between(String before, String after) {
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
    } else if (before instanceof ArrayNode && after instanceof ArrayNode && !isItem(at)) {
      compareItems(at, before, after, changes);
    } else {
      changes.add(new FieldChange(at.toString(), before, after));
    }
  }

  /** A list within a list is one value, such as a link with its word and its target. */
  private static boolean isItem(JsonPointer at) {
    return !at.matches() && at.last().mayMatchElement();
  }

  /** Items that both arrays have are passed over, so that a new one does not shift the rest. */
  private static void compareItems(
      JsonPointer at, JsonNode before, JsonNode after, List<FieldChange> changes) {
    List<Integer> gone = unmatched(before, after);
    List<Integer> come = unmatched(after, before);
    if (gone.isEmpty() && come.isEmpty()) {
      changes.add(new FieldChange(at.toString(), before, after));
    }
    for (int i = 0; i < Math.max(gone.size(), come.size()); i++) {
      compare(
          at.appendIndex(i < come.size() ? come.get(i) : gone.get(i)),
          i < gone.size() ? before.get(gone.get(i)) : null,
          i < come.size() ? after.get(come.get(i)) : null,
          changes);
    }
  }

  private static List<Integer> unmatched(JsonNode items, JsonNode others) {
    Map<JsonNode, Long> left =
        others.valueStream().collect(groupingBy(item -> item, HashMap::new, counting()));
    return IntStream.range(0, items.size())
        .filter(index -> left.merge(items.get(index), -1L, Long::sum) < 0)
        .boxed()
        .toList();
  }

  /** The pointer as people say it: {@code outcome/status}. */
  public String field() {
    JsonPointer at = JsonPointer.compile(pointer);
    return (isItem(at) && (before instanceof ArrayNode || after instanceof ArrayNode)
            ? at.head().toString()
            : pointer)
        .substring(1);
  }
}
