package dev.stemma.format.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.model.InputLimit;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Json;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOSupplier;

/** A position in a JSON file that is being read, and the place to report what is wrong there. */
public final class JsonCursor {
  /** A factory pools its buffers, so one is kept for each setting of the ceilings. */
  private static final Map<List<Integer>, JsonFactory> FACTORIES = new ConcurrentHashMap<>();

  private final InputFile file;
  private final JsonParser parser;
  private final InputErrors errors;

  /** Reads from a cursor that stands on the first token of a value. */
  public interface Visitor {
    void visit(JsonCursor cursor) throws IOException;
  }

  /** Reads the value under a key, on whose first token the cursor stands. */
  public interface FieldVisitor {
    void visit(String key) throws IOException;
  }

  private JsonCursor(InputFile file, JsonParser parser, InputErrors errors) {
    this.file = file;
    this.parser = parser;
    this.errors = errors;
  }

  /**
   * Reads a file that must hold one value and nothing else. Broken JSON ends it with an input
   * error.
   */
  public static void read(InputFile file, InputErrors errors, Visitor visitor) {
    open(
        file,
        file::text,
        errors,
        cursor -> {
          visitor.visit(cursor);
          cursor.expectEnd();
        });
  }

  /**
   * Reads a file of any number of values: JSON Lines, the same pretty-printed, or one array of
   * them. A value's pointer starts at that value, unless it is in an array.
   */
  public static void readEach(InputFile file, InputErrors errors, Visitor visitor) {
    readLines(
        file,
        errors,
        cursor -> {
          if (cursor.isArray()) {
            cursor.forEachItem(visitor);
          } else {
            visitor.visit(cursor);
          }
        });
  }

  /** The same, but an array is one value. */
  public static void readLines(InputFile file, InputErrors errors, Visitor visitor) {
    open(
        file,
        file::text,
        errors,
        cursor -> {
          for (; cursor.token() != JsonToken.NOT_AVAILABLE; cursor.next()) {
            visitor.visit(cursor);
          }
        });
  }

  /** As {@link #read}, but bad bytes pass, and the visitor may stop where it likes. */
  static void skim(InputFile file, InputErrors errors, Visitor visitor) {
    open(file, file::roughText, errors, visitor);
  }

  /** JSON that a file holds as text within a value. A missing node if it is not sound. */
  public static JsonNode embedded(InputFile file, String json) {
    var errors = new InputErrors();
    List<JsonNode> values = new ArrayList<>();
    open(file, () -> new StringReader(json), errors, cursor -> values.add(cursor.value()));
    return errors.count() == 0 ? values.get(0) : MissingNode.getInstance();
  }

  private static void open(
      InputFile file, IOSupplier<Reader> text, InputErrors errors, Visitor visitor) {
    try (JsonParser parser = withinCeilings().createParser(text.get())) {
      var cursor = new JsonCursor(file, parser, errors);
      try {
        cursor.next();
        visitor.visit(cursor);
      } catch (StreamConstraintsException e) {
        // No pointer: here it could be a thousand steps long.
        errors.add(cursor.place("", parser.currentLocation()), tooMuch(e));
      } catch (JsonProcessingException e) {
        JsonLocation location = requireNonNullElse(e.getLocation(), parser.currentLocation());
        errors.add(cursor.place(cursor.pointer(), location), SyntaxErrors.explain(e));
      }
    } catch (CharacterCodingException e) {
      errors.add(file.undecodable());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonFactory withinCeilings() {
    return FACTORIES.computeIfAbsent(
        List.of((int) InputLimit.NESTING.value(), (int) InputLimit.TEXT_LENGTH.value()),
        limits ->
            JsonFactory.builder()
                .streamReadConstraints(
                    Json.LIMITS
                        .rebuild()
                        .maxNestingDepth(limits.get(0))
                        .maxStringLength(limits.get(1))
                        .build())
                .build());
  }

  private static String tooMuch(StreamConstraintsException limit) {
    String message = String.valueOf(limit.getOriginalMessage());
    if (message.contains("nesting")) {
      return "The JSON is nested too deeply: " + InputLimit.NESTING.passed() + ".";
    }
    return message.contains("String value")
        ? "This text has " + InputLimit.TEXT_LENGTH.passed() + "."
        : "The JSON has a key or a number too long to be records. Check that it is the right file.";
  }

  private void expectEnd() throws IOException {
    JsonLocation extra;
    try {
      extra = parser.nextToken() == null ? null : parser.currentTokenLocation();
    } catch (JsonProcessingException e) {
      extra = parser.currentTokenLocation();
    }
    if (extra != null) {
      errors.add(
          place("", extra),
          "There is more text after the end of the JSON. Remove it, or give each document a file of"
              + " its own.");
    }
  }

  public boolean isObject() {
    return token() == JsonToken.START_OBJECT;
  }

  public boolean isArray() {
    return token() == JsonToken.START_ARRAY;
  }

  /** For an object. The visitor must read or skip each value. */
  public void forEachField(FieldVisitor visitor) throws IOException {
    while (next() == JsonToken.FIELD_NAME) {
      String key = wholeText();
      next();
      visitor.visit(key);
    }
  }

  /** The same for an array. */
  public void forEachItem(Visitor visitor) throws IOException {
    while (next() != JsonToken.END_ARRAY) {
      visitor.visit(this);
    }
  }

  /** The current value, whatever it is, in canonical form. */
  public JsonNode value() throws IOException {
    return AnyValue.read(this);
  }

  /**
   * The current value as it is written, for a reader that keeps only a little of it, and checks
   * that.
   */
  public JsonNode roughValue() throws IOException {
    return requireNonNullElse(
        Json.MAPPER
            .reader()
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .<JsonNode>readTree(parser),
        MissingNode.getInstance());
  }

  /** As {@link #text}, with an input error for what no encoding could store. */
  String wholeText() throws IOException {
    String text = text();
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      errors.add(
          place(),
          "This text holds half of a surrogate pair, which is no character. Check how the exporter"
              + " cuts text.");
    }
    return text;
  }

  JsonToken token() {
    return requireNonNullElse(parser.currentToken(), JsonToken.NOT_AVAILABLE);
  }

  JsonToken next() throws IOException {
    parser.nextToken();
    return token();
  }

  /** The text of the current key or scalar. */
  String text() throws IOException {
    return parser.getText();
  }

  /** Moves to the last token of the current value. */
  public void skip() throws IOException {
    parser.skipChildren();
  }

  InputErrors errors() {
    return errors;
  }

  /** Where the current token begins. */
  public SourceLocation place() {
    return place(pointer(), location());
  }

  /**
   * Half of {@link #place}, and much cheaper: for when an input error may come to light only later.
   */
  JsonLocation location() {
    return parser.currentTokenLocation();
  }

  /** The place of the value that has just been read, which began at {@code location}. */
  SourceLocation placeOfValue(JsonLocation location) {
    return place(pointer(), location);
  }

  private SourceLocation place(String pointer, JsonLocation location) {
    return new SourceLocation(
        file.name(),
        pointer,
        Math.max(1, location.getLineNr()),
        Math.max(1, location.getColumnNr()));
  }

  private String pointer() {
    return parser.getParsingContext().pathAsPointer().toString();
  }

  /** Reports the current value as wrong and passes over it. */
  public JsonNode reject(String message) throws IOException {
    errors.add(place(), message);
    skip();
    return MissingNode.getInstance();
  }

  /** Reports that the current value is of another type than {@code expected}. */
  JsonNode rejectType(String expected) throws IOException {
    String advice =
        switch (token()) {
          case VALUE_NULL -> "This value is not optional: fill it in.";
          case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
              "Put it in double quotes if it is meant as text.";
          default -> "Check how the exporter writes this field.";
        };
    return reject("Expected %s, but found %s. %s".formatted(expected, describe(), advice));
  }

  String describe() throws IOException {
    return switch (token()) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> "the string " + UserText.quote(text());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "the number " + UserText.quote(text());
      case NOT_AVAILABLE -> "nothing";
      default -> UserText.quote(text());
    };
  }

  String fileName() {
    return file.name();
  }
}
