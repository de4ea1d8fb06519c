package dev.stemma.format.table.source;

import com.fasterxml.jackson.core.JsonPointer;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.collections4.SetUtils;
import org.apache.commons.lang3.StringUtils;

/** A table below its header. Columns are counted from 0, and -1 is none. */
public final class Grid {
  private static final int LOWEST_HEADER = 20;
  private static final int TITLES_LISTED = 12;

  private final Table table;
  private final List<Row> headerRows;
  private final Row header;
  private final List<String> words;
  private final List<Row> sample;
  private final int width;
  private final Map<Integer, List<String>> values = new HashMap<>();

  /** {@code headerRow} is 0 if there is none. JSON has its pointers for one. */
  public Grid(Table table, int headerRow) {
    this(table, table.sample(), headerRow, 1);
  }

  /** Under a header of {@code height} rows, whose texts are joined for each column. */
  public Grid(Table table, int headerRow, int height) {
    this(table, table.sample(), headerRow, height);
  }

  private Grid(Table table, List<Row> firstRows, int headerRow, int height) {
    this.table = table;
    headerRows =
        firstRows.stream()
            .filter(row -> headerRow > 0 && row.number() >= headerRow)
            .limit(height)
            .filter(row -> row.number() == headerRow || height > 1)
            .toList();
    Row written =
        table instanceof JsonTable json
            ? new Row(0, json.columns())
            : headerRows.stream().reduce(Grid::joined).orElse(new Row(headerRow, List.of()));
    sample = firstRows.stream().filter(row -> row.number() > written.number()).toList();
    header =
        lacksRowNames(written)
            ? new Row(written.number(), ListUtils.union(List.of(""), written.cells()))
            : written;
    words =
        header.cells().stream()
            .map(
                cell ->
                    UserText.word(
                        isJson() ? keysOf(cell) : cell.replaceFirst("^[#%]\\s*(?=\\p{L})", "")))
            .toList();
    width =
        isJson()
            ? words.size()
            : 1
                + Stream.concat(Stream.of(header), sample.stream())
                    .flatMapToInt(Row::filled)
                    .max()
                    .orElse(-1);
  }

  /** An upper cell that is empty belongs to the one on its left, as where cells are merged. */
  private static Row joined(Row upper, Row lower) {
    List<String> cells = new ArrayList<>();
    String above = "";
    for (int column = 0; column < Math.max(upper.cells().size(), lower.cells().size()); column++) {
      above =
          upper.cell(column).isEmpty() && !lower.cell(column).isEmpty()
              ? above
              : upper.cell(column);
      cells.add(
          (above.equals(lower.cell(column)) ? above : above + " " + lower.cell(column)).strip());
    }
    return new Row(
        lower.number(),
        cells,
        Map.of(),
        Map.of(),
        new Row.Look(false, SetUtils.union(upper.look().struck(), lower.look().struck())),
        null);
  }

  /** Under each row that could be the header, since a title or comments may stand above it. */
  public static List<Grid> candidates(Table table) {
    List<Row> rows = table.sample();
    if (table instanceof JsonTable || rows.isEmpty()) {
      return List.of(new Grid(table, 0));
    }
    // The last comment may be the header.
    long comments = rows.stream().takeWhile(Row::isComment).count();
    return rows.stream()
        .skip(comments == rows.size() ? 0 : Math.max(0, comments - 1))
        .limit(LOWEST_HEADER)
        .map(row -> new Grid(table, rows, row.number(), 1))
        .toList();
  }

  /** The first whose header is too wide to be a title. */
  public static Grid belowTitle(List<Grid> candidates) {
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
        && !written.isComment()
        && written.filled().count() == size
        && sample.stream().allMatch(row -> row.cells().size() == size + 1)
        && sample.stream().anyMatch(row -> !row.cell(size).isEmpty())
        && (sample.stream().allMatch(row -> StringUtils.isNumeric(row.cell(0)))
            || sample.stream()
                .allMatch(
                    row -> row.cell(1).matches("[01]|NA|TRUE|FALSE") && !row.cell(size).isEmpty()));
  }

  public Table table() {
    return table;
  }

  /** It has the number of its last row. */
  public Row header() {
    return header;
  }

  /** The number of the header's first row. */
  public int top() {
    return headerRows.isEmpty() ? header.number() : headerRows.get(0).number();
  }

  /** Whether a row is the header again, as where two lists were joined. */
  public boolean isHeader(Row row) {
    return headerRows.stream()
        .anyMatch(
            own ->
                IntStream.range(0, Math.max(own.cells().size(), row.cells().size()))
                    .allMatch(column -> own.cell(column).equalsIgnoreCase(row.cell(column))));
  }

  /** The first rows below the header. */
  public List<Row> sample() {
    return sample;
  }

  public TableCell cell(Row row, int column) {
    return new TableCell(table, row, Math.max(0, column));
  }

  public TableCell heading(int column) {
    return cell(hasHeader() || sample.isEmpty() ? header : sample.get(0), column);
  }

  public boolean isJson() {
    return table instanceof JsonTable;
  }

  public boolean hasHeader() {
    return !words.isEmpty();
  }

  public IntStream columns() {
    return IntStream.range(0, width);
  }

  /** Without the positions that number the entries of a JSON array. */
  public IntStream ownColumns() {
    return columns().skip(table instanceof JsonTable json && !json.isKeyed() ? 1 : 0);
  }

  /** What the first rows have in a column, where they have anything. */
  public List<String> values(int column) {
    return values.computeIfAbsent(
        column,
        key ->
            sample.stream()
                .filter(row -> !isHeader(row))
                .flatMap(row -> row.values(column).stream())
                .filter(value -> !value.isEmpty() && !value.equals(JsonTable.OBJECT))
                .toList());
  }

  /** A column's header as headers are compared. */
  public String word(int column) {
    return column >= 0 && column < words.size() ? words.get(column) : "";
  }

  /** The column that has the first of these headers that any has. */
  public int headed(String... names) {
    return Stream.of(names)
        .mapToInt(words::indexOf)
        .filter(column -> column >= 0)
        .findFirst()
        .orElse(-1);
  }

  /** Whether another column has the same header. */
  public boolean hasTwin(int column) {
    return column >= 0 && !word(column).isEmpty() && Collections.frequency(words, word(column)) > 1;
  }

  public String title(int column) {
    return StringUtils.defaultIfEmpty(
        header.cell(column), isJson() ? "(its value)" : "Column " + Table.letterOf(column));
  }

  /** What a matrix calls the item that a column stands for. */
  public String name(int column) {
    return isJson() && header.cell(column).startsWith("/")
        ? JsonPointer.compile(header.cell(column)).last().getMatchingProperty()
        : title(column);
  }

  /** In JSON, the column of the array of objects from which this one takes its values. */
  public int listAround(int column) {
    String pointer = header.cell(column);
    return isJson() && pointer.lastIndexOf('/') > 0
        ? header.cells().indexOf(StringUtils.substringBeforeLast(pointer, "/"))
        : -1;
  }

  public String quoted(int column) {
    return UserText.quote(title(column));
  }

  public String titles() {
    return English.some(ownColumns().mapToObj(this::quoted).toList(), TITLES_LISTED);
  }

  /** The same header, over a table that shows its cells otherwise. */
  public Grid over(Table other) {
    return new Grid(other, top(), Math.max(1, headerRows.size()));
  }
}
