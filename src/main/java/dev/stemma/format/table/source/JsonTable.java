package dev.stemma.format.table.source;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.input.InputFile;
import dev.stemma.format.json.JsonCursor;
import dev.stemma.model.InputError;
import dev.stemma.model.InputRefusedException;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.Cancellation;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a JSON array or object, or the lines of JSON Lines. Its columns are pointers
 * within an entry. Only one entry is in memory at a time.
 */
public final class JsonTable implements Table {
  /** The column of an entry's key, or its index from 0. */
  public static final String KEY = "#";

  /** Stands for each object in an array. Its fields have columns of their own. */
  public static final String OBJECT = "{…}";

  private static final int MOST_COLUMNS = 10_000;

  /** Below one key, since an object's keys may be data, such as the words of an abstract. */
  private static final int MOST_NESTED = 100;

  private static final int DEEPEST_COLUMN = 4;

  private final InputFile file;
  private final Location location;

  /**
   * Where the entries are.
   *
   * @param at null for JSON Lines
   * @param undirected whether the object around them says {@code "directed": false}
   */
  public record Location(@Nullable String at, boolean undirected) {}

  private record Outline(List<String> columns, List<Row> sample, boolean keyed) {}

  private record Entry(int number, @Nullable String key, JsonNode value, SourceLocation place) {}

  public JsonTable(InputFile file, Location location) {
    this.file = file;
    this.location = location;
  }

  public Location location() {
    return location;
  }

  @Override
  public String file() {
    return file.name();
  }

  @Override
  public String name() {
    return requireNonNullElse(location.at(), "");
  }

  /** {@link #KEY}, then the pointers at which some entry has a value. */
  public List<String> columns() {
    return outline().columns();
  }

  /** Whether its entries have names, and not only positions. */
  public boolean isKeyed() {
    return outline().keyed();
  }

  @Override
  public List<Row> sample() {
    return outline().sample();
  }

  @Override
  public void forEachRow(Consumer<Row> action) {
    List<String> columns = columns();
    forEachEntry(file, entry -> action.accept(rowOf(entry, columns)));
  }

  @Override
  public SourceLocation place(Row row, int column) {
    return requireNonNullElse(row.place(), new SourceLocation(file(), name(), 1, 1));
  }

  @Override
  public String nameOf(Row row, int column) {
    String where = name().isEmpty() ? "" : " of " + UserText.quote(name());
    return row.place() == null ? "The entries" + where : "Entry " + row.number() + where;
  }

  private Outline outline() {
    return file.known().get(location, this::readOutline);
  }

  /** Reads all entries, since the first hundreds may all lack the key that holds the links. */
  private Outline readOutline() {
    Set<String> columns = new LinkedHashSet<>(List.of(KEY));
    List<Entry> sample = new ArrayList<>();
    Map<String, Integer> nested = new HashMap<>();
    forEachEntry(
        file.reportingTo(bytes -> Cancellation.check()),
        entry -> {
          int known = columns.size();
          for (String column : valuesOf(entry).keySet()) {
            if (!columns.contains(column)
                && nested.merge(
                        StringUtils.substringBefore(StringUtils.substring(column, 1), '/'),
                        1,
                        Integer::sum)
                    <= MOST_NESTED) {
              columns.add(column);
            }
          }
          if (columns.size() > MOST_COLUMNS) {
            throw InputRefusedException.of(
                new InputError(
                    entry.place(),
                    "These entries have more than 10,000 different keys, so they are no table."
                        + " Export a list of links."));
          }
          if (columns.size() > known || sample.size() < SAMPLE_ROWS) {
            sample.add(entry);
          }
        });
    List<String> all = List.copyOf(columns);
    return new Outline(
        all,
        sample.stream().map(entry -> rowOf(entry, all)).toList(),
        sample.stream().anyMatch(entry -> entry.key() != null));
  }

  private static Row rowOf(Entry entry, List<String> columns) {
    Map<String, List<String>> values = valuesOf(entry);
    List<String> cells = new ArrayList<>(columns.size());
    Map<Integer, List<String>> lists = new HashMap<>();
    for (String column : columns) {
      List<String> inCell = values.getOrDefault(column, List.of());
      if (inCell.size() > 1) {
        lists.put(cells.size(), inCell);
      }
      cells.add(String.join("; ", inCell));
    }
    return new Row(entry.number(), cells, Map.of(), lists, Row.Look.PLAIN, entry.place());
  }

  private static Map<String, List<String>> valuesOf(Entry entry) {
    Map<String, List<String>> values = new LinkedHashMap<>();
    values.put(
        KEY,
        List.of(entry.key() == null ? String.valueOf(entry.number() - 1) : Row.clean(entry.key())));
    if (entry.key() == null && entry.value().isArray()) {
      // Such as a pair of names. Under a key, an array is one list.
      for (int i = 0; i < entry.value().size(); i++) {
        collect(entry.value().get(i), "/" + i, 1, values);
      }
    } else {
      collect(entry.value(), "", 0, values);
    }
    return values;
  }

  /** A pointer passes through arrays, so {@code /parents/id} has the id of each parent. */
  private static void collect(
      JsonNode value, String pointer, int depth, Map<String, List<String>> values) {
    if (value.isObject()) {
      // What lies deeper still counts among the values of the deepest column.
      value.forEachEntry(
          (key, inner) ->
              collect(
                  inner,
                  depth < DEEPEST_COLUMN ? SourceLocation.child(pointer, key) : pointer,
                  depth + 1,
                  values));
    } else {
      List<String> inCell = values.computeIfAbsent(pointer, key -> new ArrayList<>(1));
      value.forEach(
          item -> {
            if (item.isObject()) {
              inCell.add(OBJECT);
            }
            collect(item, pointer, depth, values);
          });
      if (value.isValueNode() && !value.isNull()) {
        inCell.add(Row.clean(value.asText()));
      }
    }
  }

  private void forEachEntry(InputFile from, Consumer<Entry> action) {
    var errors = new InputErrors();
    var number = new AtomicInteger();
    IOBiConsumer<@Nullable String, JsonCursor> entry =
        (key, cursor) -> {
          SourceLocation place = cursor.place();
          action.accept(new Entry(number.incrementAndGet(), key, cursor.value(), place));
        };
    String at = location.at();
    if (at == null) {
      JsonCursor.readLines(from, errors, cursor -> entry.accept(null, cursor));
    } else {
      JsonCursor.read(from, errors, cursor -> descend(cursor, JsonPointer.compile(at), entry));
    }
    errors.refuseIfAny();
  }

  private static void descend(
      JsonCursor cursor, JsonPointer rest, IOBiConsumer<@Nullable String, JsonCursor> entry)
      throws IOException {
    var index = new AtomicInteger();
    IOBiConsumer<@Nullable String, JsonCursor> step =
        rest.matches()
            ? entry
            : (key, inner) -> {
              if (key == null
                  ? rest.matchesElement(index.getAndIncrement())
                  : rest.matchesProperty(key)) {
                descend(inner, rest.tail(), entry);
              } else {
                inner.skip();
              }
            };
    if (cursor.isObject()) {
      cursor.forEachField(key -> step.accept(key, cursor));
    } else if (cursor.isArray()) {
      cursor.forEachItem(item -> step.accept(null, item));
    }
  }
}
