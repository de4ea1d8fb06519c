package dev.stemma.export;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import dev.stemma.util.Columns;
import dev.stemma.util.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Any list of the API as CSV, with a column for each field of its JSON. A field within another is
 * called as in {@code record.id}, and a list within an item is one cell.
 */
final class ListCsv {
  private final List<?> items;
  private final Set<String> knownSubjects;
  private final Set<String> headings = new LinkedHashSet<>();
  private final Set<Ref> records = new HashSet<>();
  private final Set<String> subjects = new HashSet<>();

  /** The items are gone through twice, rather than held as text. */
  ListCsv(List<?> items, Set<String> knownSubjects) {
    this.knownSubjects = knownSubjects;
    this.items = items;
    for (Object item : items) {
      JsonNode json = Json.MAPPER.valueToTree(item);
      headings.addAll(cellsOf(json).keySet());
      noteRecords(json);
    }
    // Where one item has null for what others have fields in, those fields are the columns.
    Set<String> parents =
        headings.stream()
            .filter(heading -> heading.contains("."))
            .map(heading -> StringUtils.substringBeforeLast(heading, "."))
            .collect(toSet());
    headings.removeAll(parents);
  }

  Stream<Ref> records() {
    return records.stream();
  }

  /** Those that its items name themselves, as that of a record that is gone is. */
  Stream<String> subjects() {
    return subjects.stream();
  }

  void write(List<Caveat> caveats, Writer out) throws IOException {
    var columns = new Columns<Map<String, String>>();
    headings.forEach(heading -> columns.add(heading, cells -> cells.get(heading)));
    CsvTable.write(
        out,
        caveats,
        columns,
        action -> items.forEach(item -> action.accept(cellsOf(Json.MAPPER.valueToTree(item)))));
  }

  private void noteRecords(JsonNode json) {
    if (isRef(json)) {
      records.add(new Ref(json.path("kind").asText(), json.path("id").asText()));
    }
    if (json.path("subject").isTextual()) {
      subjects.add(json.path("subject").asText());
    }
    if (json.isTextual() && knownSubjects.contains(json.asText())) {
      subjects.add(json.asText());
    }
    json.forEach(this::noteRecords);
  }

  private static boolean isRef(JsonNode json) {
    return json.path("kind").isTextual() && json.path("id").isTextual();
  }

  private static Map<String, String> cellsOf(JsonNode item) {
    Map<String, String> cells = new LinkedHashMap<>();
    flatten("", item, cells);
    return cells;
  }

  private static void flatten(String prefix, JsonNode object, Map<String, String> cells) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (field.getValue().isObject()) {
        flatten(prefix + field.getKey() + ".", field.getValue(), cells);
      } else {
        cells.put(prefix + field.getKey(), textOf(field.getValue()));
      }
    }
  }

  private static String textOf(JsonNode value) {
    if (value.isArray()) {
      return CsvTable.inOneCell(value.valueStream().map(ListCsv::textOf).toList());
    }
    if (value.isObject()) {
      return isRef(value)
          ? value.path("kind").asText() + " " + value.path("id").asText()
          : value.toString();
    }
    return value.isNull() ? "" : value.asText();
  }
}
