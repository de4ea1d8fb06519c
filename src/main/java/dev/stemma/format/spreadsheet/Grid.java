package dev.stemma.format.spreadsheet;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.spreadsheet.table.Delimited;
import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.ReferenceList;
import dev.stemma.format.spreadsheet.table.Row;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A table below its header. Columns are counted from 0, and -1 is none. */
final class Grid {
  private static final int LOWEST_HEADER = 20;
  private static final int TITLES_LISTED = 12;

  private final Table table;
  private final Row header;
  private final List<String> words;
  private final List<Row> sample;
  private final int width;

  /** {@code headerRow} is 0 if there is none. JSON has its pointers for one. */
  Grid(Table table, int headerRow) {
    this.table = table;
    Row written =
        table instanceof JsonTable json
            ? new Row(0, json.columns())
            : table instanceof ReferenceList
                ? new Row(0, ReferenceList.COLUMNS)
                : table.sample().stream()
                    .filter(row -> row.number() == headerRow)
                    .findFirst()
                    .orElse(new Row(headerRow, List.of()));
    sample = table.sample().stream().filter(row -> row.number() > written.number()).toList();
    header =
        lacksRowNames(written)
            ? new Row(headerRow, ListUtils.union(List.of(""), written.cells()))
            : written;
    words = header.cells().stream().map(cell -> Row.word(isJson() ? keysOf(cell) : cell)).toList();
    width =
        isJson()
            ? words.size()
            : 1
                + Stream.concat(Stream.of(header), sample.stream())
                    .flatMapToInt(Row::filled)
                    .max()
                    .orElse(-1);
  }

  /** Under each row that could be the header, since a title may stand above it. */
  static List<Grid> candidates(Table table) {
    return table instanceof JsonTable || table instanceof ReferenceList || table.sample().isEmpty()
        ? List.of(new Grid(table, 0))
        : table.sample().stream()
            .limit(LOWEST_HEADER)
            .map(row -> new Grid(table, row.number()))
            .toList();
  }

  /** The first whose header is too wide to be a title. */
  static Grid belowTitle(List<Grid> candidates) {
    return candidates.stream()
        .filter(grid -> 2 * grid.header.filled().count() > grid.width)
        .findFirst()
        .orElse(candidates.get(0));
  }

  /**
   * {@code /parents/id} as "parents id". Some tools wrap every entry's fields, which says nothing.
   */
  private static String keysOf(String pointer) {
    return pointer
        .replaceFirst("^/(data|attributes|properties)(?=/)", "")
        .replaceAll("/[@_]?|(?<=[a-z])(?=[A-Z])", " ");
  }

  /** R's write.table gives its row names no header, so that the header is one cell short. */
  private boolean lacksRowNames(Row written) {
    int size = written.cells().size();
    return table instanceof Delimited
        && size > 0
        && written.filled().count() == size
        && sample.stream().allMatch(row -> row.cells().size() == size + 1)
        && sample.stream().anyMatch(row -> !row.cell(size).isEmpty())
        && (sample.stream().allMatch(row -> StringUtils.isNumeric(row.cell(0)))
            || sample.stream()
                .allMatch(
                    row -> MatrixCell.of(row.cell(1)).isPresent() && !row.cell(size).isEmpty()));
  }

  Table table() {
    return table;
  }

  Row header() {
    return header;
  }

  /** The first rows below the header. */
  List<Row> sample() {
    return sample;
  }

  boolean isJson() {
    return table instanceof JsonTable;
  }

  boolean hasHeader() {
    return !words.isEmpty();
  }

  IntStream columns() {
    return IntStream.range(0, width);
  }

  /** What the first rows have in a column, where they have anything. */
  List<String> values(int column) {
    return sample.stream()
        .flatMap(row -> row.values(column).stream())
        .filter(value -> !value.isEmpty() && !value.equals(JsonTable.OBJECT))
        .toList();
  }

  /** A column's header as headers are compared. */
  String word(int column) {
    return column >= 0 && column < words.size() ? words.get(column) : "";
  }

  /** The column that has the first of these headers that any has. */
  int headed(String... names) {
    return Stream.of(names)
        .flatMap(name -> columns().filter(column -> word(column).equals(name)).boxed())
        .findFirst()
        .orElse(-1);
  }

  /** The column that a mapping means by a header, a pointer or a number. */
  int column(JsonNode reference) {
    String text = Row.clean(reference.asText());
    if (reference.isMissingNode()) {
      return -1;
    }
    if (reference.isTextual() && header.cells().contains(text)) {
      return header.cells().indexOf(text);
    }
    int headed = reference.isTextual() ? headed(Row.word(text)) : -1;
    int number = NumberUtils.toInt(text);
    return headed >= 0 || number > width ? headed : Math.max(-1, number - 1);
  }

  /** How a mapping would name a column, or null for none. */
  @Nullable Object reference(int column) {
    String name = header.cell(column);
    if (column < 0) {
      return null;
    }
    return isJson() || (!name.isEmpty() && Collections.frequency(header.cells(), name) == 1)
        ? name
        : (Object) (column + 1);
  }

  String title(int column) {
    return StringUtils.defaultIfEmpty(
        header.cell(column), isJson() ? "(its value)" : "Column " + Table.letterOf(column));
  }

  /** What a matrix calls the item that a column stands for. */
  String name(int column) {
    return isJson() && header.cell(column).startsWith("/")
        ? JsonPointer.compile(header.cell(column)).last().getMatchingProperty()
        : title(column);
  }

  /** In JSON, the column of the array of objects from which this one takes its values. */
  int listAround(int column) {
    String pointer = header.cell(column);
    return isJson() && pointer.lastIndexOf('/') > 0
        ? header.cells().indexOf(StringUtils.substringBeforeLast(pointer, "/"))
        : -1;
  }

  String quoted(int column) {
    return UserText.quote(title(column));
  }

  String titles() {
    return English.some(columns().mapToObj(this::quoted).toList(), width, TITLES_LISTED);
  }

  /** The start of a mapping of this grid. */
  TableMapping readAs(Layout layout) {
    return new TableMapping().set("as", layout).set("header", isJson() ? null : header.number());
  }
}
