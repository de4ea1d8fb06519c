package dev.stemma.graph;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Json;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.MapAccessor;

/** A row of a result, or a map inside one. Asking for an absent value is a bug, and throws. */
public final class Row {
  private final MapAccessor values;

  Row(MapAccessor values) {
    this.values = values;
  }

  public boolean has(String name) {
    return !values.get(name).isNull();
  }

  public String string(String name) {
    return required(name).asString();
  }

  public @Nullable String stringOrNull(String name) {
    return has(name) ? string(name) : null;
  }

  public long number(String name) {
    return required(name).asLong();
  }

  public int integer(String name) {
    return required(name).asInt();
  }

  public boolean flag(String name) {
    return required(name).asBoolean();
  }

  public byte[] bytes(String name) {
    return required(name).asByteArray();
  }

  public Instant instant(String name) {
    return required(name).asZonedDateTime().toInstant();
  }

  /** A list of strings; empty if there is none. */
  public List<String> strings(String name) {
    return values.get(name).asList(Value::asString, List.of());
  }

  /** A list of plain values, nulls and further lists; empty if there is none. */
  public List<?> list(String name) {
    return values.get(name).asList(List.of());
  }

  public Row row(String name) {
    return new Row(required(name));
  }

  /** A list of maps; empty if there is none. */
  public List<Row> rows(String name) {
    return values.get(name).asList(Row::new, List.of());
  }

  public Map<String, Object> asMap() {
    return values.asMap();
  }

  /** For code that does not know the graph. Times are in ISO form. */
  public JsonNode asJson() {
    return Json.MAPPER.valueToTree(asMap());
  }

  /** From {@code kind} and {@code id}. */
  public Ref ref() {
    return new Ref(string("kind"), string("id"));
  }

  /** From the properties of a record's node. */
  public RecordSummary summary() {
    return new RecordSummary(
        string("kind"), string("id"), stringOrNull("subject"), string("title"), has("missing"));
  }

  /** From {@code document}, {@code pointer}, {@code line} and {@code column}, if there. */
  public @Nullable SourceLocation place() {
    return has("document")
        ? new SourceLocation(
            string("document"), string("pointer"), integer("line"), integer("column"))
        : null;
  }

  /** The inverse of {@link #place}. */
  public static Map<String, Object> propertiesOf(SourceLocation place) {
    return Map.of(
        "document",
        place.file(),
        "pointer",
        place.pointer(),
        "line",
        place.line(),
        "column",
        place.column());
  }

  private Value required(String name) {
    Value value = values.get(name);
    if (value.isNull()) {
      throw new NoSuchElementException("The result has no " + name);
    }
    return value;
  }
}
