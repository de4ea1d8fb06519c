package dev.stemma.graph;

import dev.stemma.model.Ref;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.types.Node;
import org.neo4j.driver.types.Path;
import org.neo4j.driver.types.Relationship;

/** Turns the driver's values into what JSON can hold, and notes the records among them. */
public final class PlainValues {
  private final Set<String> recordKeys = new LinkedHashSet<>();

  /** A node. */
  public record Vertex(List<@Nullable Object> labels, Map<String, @Nullable Object> properties) {
    public Optional<Ref> record() {
      return labels.contains("Record")
          ? Optional.of(
              new Ref(String.valueOf(properties.get("kind")), String.valueOf(properties.get("id"))))
          : Optional.empty();
    }
  }

  /** A path. */
  public record Walk(List<@Nullable Object> nodes, List<@Nullable Object> relationships) {}

  /** The keys of the record nodes met so far. */
  public Set<String> recordKeys() {
    return recordKeys;
  }

  public List<@Nullable Object> cells(Row row, List<String> columns) {
    Map<String, Object> values = row.asMap();
    return list(columns.stream().map(values::get).iterator());
  }

  private @Nullable Object plain(@Nullable Object value) {
    if (value instanceof Node node) {
      if (node.hasLabel("Record")) {
        recordKeys.add(node.get("key").asString());
      }
      return new Vertex(list(node.labels().iterator()), map(node.asMap()));
    }
    if (value instanceof Relationship link) {
      return new TreeMap<>(Map.of("type", link.type(), "properties", map(link.asMap())));
    }
    if (value instanceof Path path) {
      return new Walk(list(path.nodes().iterator()), list(path.relationships().iterator()));
    }
    if (value instanceof Map<?, ?> map) {
      return map(map);
    }
    if (value instanceof List<?> list) {
      return list(list.iterator());
    }
    if (value instanceof ZonedDateTime time) {
      return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time);
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? value
        : value.toString();
  }

  private List<@Nullable Object> list(Iterator<?> items) {
    List<@Nullable Object> plain = new ArrayList<>();
    items.forEachRemaining(item -> plain.add(plain(item)));
    return plain;
  }

  private Map<String, @Nullable Object> map(Map<?, ?> entries) {
    Map<String, @Nullable Object> plain = new TreeMap<>();
    entries.forEach((key, item) -> plain.put(key.toString(), plain(item)));
    return plain;
  }
}
