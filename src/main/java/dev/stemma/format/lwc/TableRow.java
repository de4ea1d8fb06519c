package dev.stemma.format.lwc;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.input.Timestamps;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Json;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A row of a store. Its place has the table for a pointer, and the row's number for a line. */
record TableRow(ObjectNode json, SourceLocation place, Consumer<String> onStrangeTime) {
  /** Empty for NULL. */
  String text(String column) {
    return value(column).asText("");
  }

  @Nullable String textOrNull(String column) {
    return value(column).asText(null);
  }

  double number(String column) {
    return value(column).asDouble();
  }

  long integer(String column) {
    return value(column).asLong();
  }

  @Nullable OffsetDateTime time(String column) {
    OffsetDateTime time = Timestamps.parse(text(column));
    if (time == null) {
      onStrangeTime.accept(place.pointer().substring(1) + "." + column);
    }
    return time;
  }

  /**
   * The JSON that a column holds as text. Here {@code 2} is not {@code 2.0}, as in lwc's grading.
   */
  JsonNode parsed(String column) {
    try {
      return Json.MAPPER.readTree(value(column).asText("null"));
    } catch (JsonProcessingException e) {
      throw refusal(
          column,
          "This value is not JSON, as it always is when lwc writes it. The store may be damaged:"
              + " restore a backup.");
    }
  }

  /** Puts rows that belong to this one into its JSON. */
  TableRow with(String key, List<TableRow> children) {
    json.putArray(key).addAll(children.stream().map(TableRow::json).toList());
    return this;
  }

  private JsonNode value(String column) {
    if (!json.has(column)) {
      throw refusal(
          column,
          "The table %s has no column `%s`. If a newer lwc wrote it, use a newer Stemma."
              .formatted(place.pointer().substring(1), column));
    }
    return json.path(column);
  }

  private InputRefusedException refusal(String column, String message) {
    return new InputRefusedException(List.of(new InputError(place.child(column), message)), false);
  }
}
