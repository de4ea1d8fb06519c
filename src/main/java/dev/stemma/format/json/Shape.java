package dev.stemma.format.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Json;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;

/** What a JSON value must look like. Reading one checks it and puts it into canonical form. */
public interface Shape {
  /**
   * Reads the value on whose first token the cursor stands, and leaves the cursor on its last.
   *
   * @return the value, or a missing node if an input error was reported anywhere inside it
   */
  JsonNode read(JsonCursor cursor) throws IOException;

  /** This shape, or {@code null}. */
  default Shape orNull() {
    return cursor -> cursor.token() == JsonToken.VALUE_NULL ? NullNode.getInstance() : read(cursor);
  }

  /** This shape, with a further step for a value that has passed it. */
  default Shape then(Refinement refinement) {
    return cursor -> {
      JsonLocation start = cursor.location();
      JsonNode value = read(cursor);
      try {
        return value.isMissingNode() ? value : refinement.apply(value);
      } catch (InvalidValueException e) {
        cursor.errors().add(e.locate(cursor.placeOfValue(start)), e.getMessage());
        return MissingNode.getInstance();
      }
    };
  }

  /** This shape, which also hands each sound value to {@code receiver} as soon as it is read. */
  default Shape passedTo(BiConsumer<JsonNode, SourceLocation> receiver) {
    return cursor -> {
      JsonLocation start = cursor.location();
      JsonNode value = read(cursor);
      if (!value.isMissingNode()) {
        receiver.accept(value, cursor.placeOfValue(start));
      }
      return value;
    };
  }

  /** Checks a value further, and may rewrite it. */
  interface Refinement {
    JsonNode apply(JsonNode value) throws InvalidValueException;
  }

  /** Checks a string, and gives its canonical spelling. */
  interface Spelling {
    String apply(String text) throws InvalidValueException;
  }

  /** A string. {@code expected} says what it stands for, as in "an id". */
  static Shape string(String expected, Spelling spelling) {
    return cursor -> {
      if (cursor.token() != JsonToken.VALUE_STRING) {
        return cursor.rejectType(expected);
      }
      try {
        return TextNode.valueOf(spelling.apply(cursor.text()));
      } catch (InvalidValueException e) {
        return cursor.reject(e.getMessage());
      }
    };
  }

  /** One of some words, spelled exactly. {@code expected} is a phrase such as "a bearing". */
  static Shape oneOf(String expected, String... words) {
    List<String> choices = List.of(words);
    return string(
        expected,
        text -> {
          int index = choices.indexOf(text);
          if (index < 0) {
            throw new InvalidValueException(
                "%s is not %s. %s"
                    .formatted(UserText.quote(text), expected, Typos.advice(text, choices)));
          }
          return choices.get(index);
        });
  }

  /** A number or a boolean, which {@code refinement} must tell apart. */
  static Shape literal(String expected, Refinement refinement) {
    Shape any =
        cursor ->
            cursor.token().isNumeric() || cursor.token().isBoolean()
                ? Json.read(cursor.text())
                : cursor.reject(
                    "Expected %s, but found %s. Write it without quotes."
                        .formatted(expected, cursor.describe()));
    return any.then(refinement);
  }
}
