package dev.stemma.format.table.mapping;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Turns a mapping into JSON, and JSON that keeps to the schema into a mapping. */
public final class MappingJson {
  private static final String SCHEMA = "stemma_mapping/v1";

  /** Each part of a table's mapping takes its own keys from the one object. */
  private static final ObjectMapper PARTS =
      Json.MAPPER.copy().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private MappingJson() {}

  public static Mapping read(JsonNode json) {
    Function<String, List<List<String>>> groups =
        key ->
            json.path(key)
                .valueStream()
                .map(group -> texts(group).stream().map(Row::clean).toList())
                .toList();
    return new Mapping(
        json.path("tables").valueStream().map(MappingJson::table).toList(),
        groups.apply("same"),
        groups.apply("different"),
        texts(json.path("apart")));
  }

  private static TableMapping table(JsonNode entry) {
    List<ColumnUse> columns = new ArrayList<>();
    for (ColumnRole role : ColumnRole.values()) {
      JsonNode named = entry.path(role.toString());
      named.forEachEntry(
          (name, word) -> columns.add(new ColumnUse(new Column(name, false), role, word.asText())));
      (named.isArray() ? named.valueStream() : Stream.of(named).filter(JsonNode::isValueNode))
          .forEach(
              column ->
                  columns.add(new ColumnUse(new Column(column.asText(), column.isNumber()), role)));
    }
    return new TableMapping(
        PARTS.convertValue(entry, Address.class),
        PARTS.convertValue(entry, Dialect.class),
        Enums.parse(Layout.class, entry.path("as").asText()),
        columns,
        PARTS.convertValue(entry, Meanings.class),
        Stream.of(Flag.values())
            .filter(flag -> entry.path(flag.toString()).asBoolean())
            .collect(toSet()),
        Stream.of(TextList.values())
            .collect(toMap(list -> list, list -> texts(entry.path(list.toString())))));
  }

  private static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }

  public static JsonNode write(Mapping mapping) {
    ObjectNode json = PARTS.createObjectNode().put("schema", SCHEMA);
    json.putArray("tables")
        .addAll(
            mapping.tables().stream()
                .filter(table -> !table.is(Layout.UNLISTED))
                .map(MappingJson::write)
                .toList());
    put(json, "same", mapping.same());
    put(json, "different", mapping.different());
    put(json, "apart", mapping.apart());
    return json;
  }

  private static ObjectNode write(TableMapping table) {
    ObjectNode entry = PARTS.createObjectNode();
    Consumer<Object> putAll =
        part -> PARTS.valueToTree(part).forEachEntry((key, value) -> put(entry, key, value));
    putAll.accept(table.address());
    put(entry, "as", table.layout());
    putAll.accept(table.dialect());
    for (ColumnUse use : table.columns()) {
      String key = use.role().toString();
      Column column = use.column();
      JsonNode named =
          column.isNumber()
              ? IntNode.valueOf(NumberUtils.toInt(column.text()))
              : TextNode.valueOf(column.text());
      if (use.role() == ColumnRole.LINKS) {
        entry.withObjectProperty(key).put(column.text(), use.relation());
      } else if (use.role().isRepeatable()) {
        entry.withArrayProperty(key).add(named);
      } else {
        entry.set(key, named);
      }
    }
    putAll.accept(table.meanings());
    Stream.of(Flag.values()).filter(table::has).forEach(flag -> entry.put(flag.toString(), true));
    Stream.of(TextList.values()).forEach(list -> put(entry, list.toString(), table.listed(list)));
    return entry;
  }

  /** Leaves out what says nothing. */
  private static void put(ObjectNode object, String key, Object value) {
    JsonNode json = PARTS.valueToTree(value);
    if (!json.isNull() && (json.isValueNode() || !json.isEmpty())) {
      object.set(key, json);
    }
  }

  /** Where a table's entry has a column, for an error to point to. */
  public static String pointerTo(ColumnUse use, TableMapping table) {
    String key = "/" + use.role();
    if (use.role() == ColumnRole.LINKS) {
      return SourceLocation.child(key, use.column().text());
    }
    return use.role().isRepeatable()
        ? key + "/" + table.uses(use.role()).toList().indexOf(use)
        : key;
  }
}
