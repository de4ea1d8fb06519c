package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The ways in which an array can be meant: as a sequence, as a set, or as a stream of records. */
public final class ArrayShapes {
  private ArrayShapes() {}

  /** An array whose order matters and is kept. */
  public static Shape sequence(Shape item) {
    return cursor -> collect(cursor, item, null);
  }

  /** An array whose order means nothing, and which may repeat an item. */
  public static Shape bag(Shape item, Comparator<JsonNode> order) {
    return sequence(item).then(items -> arrayOf(items.valueStream().sorted(order).toList()));
  }

  /** An array whose order means nothing, in which no two items may be equal under {@code order}. */
  public static Shape set(Shape item, Comparator<JsonNode> order) {
    return cursor -> collect(cursor, item, order);
  }

  /**
   * An array too long to keep, whose items see to themselves with {@link Shape#passedTo}. It is
   * read as empty.
   */
  public static Shape stream(Shape item) {
    return cursor -> {
      if (cursor.token() != JsonToken.START_ARRAY) {
        return cursor.rejectType("an array");
      }
      while (cursor.next() != JsonToken.END_ARRAY) {
        item.read(cursor);
      }
      return JsonNodeFactory.instance.arrayNode();
    };
  }

  private static JsonNode collect(
      JsonCursor cursor, Shape item, @Nullable Comparator<JsonNode> setOrder) throws IOException {
    if (cursor.token() != JsonToken.START_ARRAY) {
      return cursor.rejectType("an array");
    }
    int errorsBefore = cursor.errors().count();
    Collection<JsonNode> items = setOrder == null ? new ArrayList<>() : new TreeSet<>(setOrder);
    while (cursor.next() != JsonToken.END_ARRAY) {
      JsonLocation start = cursor.location();
      JsonNode value = item.read(cursor);
      if (!value.isMissingNode() && !items.add(value)) {
        cursor
            .errors()
            .add(
                cursor.placeOfValue(start),
                "%s repeats an earlier item of this array, or its key, however spelled. Keep one."
                    .formatted(
                        UserText.quote(value.isTextual() ? value.asText() : value.toString())));
      }
    }
    return cursor.errors().count() == errorsBefore ? arrayOf(items) : MissingNode.getInstance();
  }

  private static ArrayNode arrayOf(Collection<JsonNode> items) {
    return JsonNodeFactory.instance.arrayNode(items.size()).addAll(items);
  }
}
