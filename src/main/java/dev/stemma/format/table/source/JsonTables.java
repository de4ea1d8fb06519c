package dev.stemma.format.table.source;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Cancellation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.FilenameUtils;

/** Finds what could be tables in a JSON file. A mapping can name any other by its pointer. */
public final class JsonTables {
  private static final int DEEPEST = 4;
  private static final int MOST_TABLES = 20;

  /** An object with such a key holds tables, and is not one. */
  private static final Set<String> TABLE_KEYS =
      Set.of(
          "nodes",
          "vertices",
          "edges",
          "links",
          "elements",
          "graph",
          "items",
          "records",
          "rows",
          "data",
          "results");

  private static final JsonTable.Location LINES = new JsonTable.Location(null, false);

  private JsonTables() {}

  /**
   * A broken file that is named as JSON counts as one table, whose reading will say what is wrong.
   */
  public static List<JsonTable> in(InputFile file) {
    return file.known().get(JsonTables.class, () -> locations(file)).stream()
        .limit(MOST_TABLES)
        .map(location -> new JsonTable(file, location))
        .toList();
  }

  private static List<JsonTable.Location> locations(InputFile file) {
    List<List<JsonTable.Location>> ofEachValue = new ArrayList<>();
    var errors = new InputErrors();
    JsonCursor.readLines(
        file.reportingTo(bytes -> Cancellation.check()),
        errors,
        cursor -> {
          if (ofEachValue.size() < 2) {
            ofEachValue.add(find(cursor, "", 0));
          } else {
            cursor.skip();
          }
        });
    if (errors.count() > 0 && !FilenameUtils.isExtension(file.name(), "json", "jsonl", "ndjson")) {
      return List.of();
    }
    boolean lines =
        ofEachValue.size() != 1
            || errors.count() > 0
            || (FilenameUtils.isExtension(file.name(), "jsonl", "ndjson")
                && !ofEachValue.get(0).equals(List.of(new JsonTable.Location("", false))));
    return lines ? List.of(LINES) : ofEachValue.get(0);
  }

  private static List<JsonTable.Location> find(JsonCursor cursor, String pointer, int depth)
      throws IOException {
    if (cursor.isObject() && depth < DEEPEST) {
      var object = new ObjectScan(cursor, pointer, depth);
      cursor.forEachField(object::field);
      return object.tables();
    }
    if (!cursor.isArray()) {
      cursor.skip();
      return List.of();
    }
    var holdsEntries = new AtomicBoolean();
    cursor.forEachItem(
        item -> {
          holdsEntries.compareAndSet(false, item.isObject() || item.isArray());
          item.skip();
        });
    return holdsEntries.get() ? List.of(new JsonTable.Location(pointer, false)) : List.of();
  }

  /** Tells an object whose keys name its entries from one that holds tables. */
  private static final class ObjectScan {
    private final JsonCursor cursor;
    private final String pointer;
    private final int depth;
    private final List<JsonTable.Location> inner = new ArrayList<>();
    private int entries;
    private boolean holdsOtherThings;
    private boolean undirected;

    ObjectScan(JsonCursor cursor, String pointer, int depth) {
      this.cursor = cursor;
      this.pointer = pointer;
      this.depth = depth;
    }

    void field(String key) throws IOException {
      if (!cursor.isObject() && !cursor.isArray()) {
        JsonNode value = cursor.value();
        holdsOtherThings |= !value.isNull();
        undirected |= key.equals("directed") && !value.asBoolean();
        return;
      }
      boolean isArray = cursor.isArray();
      List<JsonTable.Location> found = find(cursor, SourceLocation.child(pointer, key), depth + 1);
      entries++;
      holdsOtherThings |= !found.isEmpty() && (isArray || TABLE_KEYS.contains(key));
      if (inner.size() < MOST_TABLES) {
        inner.addAll(found);
      }
    }

    List<JsonTable.Location> tables() {
      return !holdsOtherThings && entries > (inner.isEmpty() ? 0 : 1)
          ? List.of(new JsonTable.Location(pointer, false))
          : inner.stream()
              .map(each -> new JsonTable.Location(each.at(), undirected || each.undirected()))
              .toList();
    }
  }
}
