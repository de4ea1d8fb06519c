package dev.stemma.format.spreadsheet;

import dev.stemma.format.InputErrors;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Which of the layouts a sheet has, and where its header is, below whatever title. */
record Layout(Type type, Sheet sheet, int headerIndex) {
  static final int ROWS_NEEDED = 200;

  private static final int LOWEST_HEADER = 20;

  enum Type {
    LINKS,
    ITEMS,
    MATRIX
  }

  static Optional<Layout> of(Sheet sheet) {
    if (sheet.hidden()) {
      return Optional.empty();
    }
    return withHeaders(Type.LINKS, sheet, "from", "to")
        .or(() -> withHeaders(Type.LINKS, sheet, "source", "target"))
        .or(
            () ->
                withHeaders(Type.ITEMS, sheet, "id")
                    .filter(
                        items ->
                            Stream.of("label", "subject", "date")
                                .anyMatch(name -> items.column(name) >= 0)))
        .or(() -> matrix(sheet))
        .or(() -> withHeaders(Type.ITEMS, sheet, "id"));
  }

  private static Optional<Layout> withHeaders(Type type, Sheet sheet, String... names) {
    return candidates(type, sheet)
        .filter(layout -> Stream.of(names).allMatch(name -> layout.column(name) >= 0))
        .findFirst();
  }

  private static Stream<Layout> candidates(Type type, Sheet sheet) {
    return IntStream.range(0, Math.min(LOWEST_HEADER, sheet.rows().size()))
        .mapToObj(index -> new Layout(type, sheet, index));
  }

  /** Its header is the row with the most names in it, and most of what lies below are marks. */
  private static Optional<Layout> matrix(Sheet sheet) {
    Comparator<Layout> byNames =
        Comparator.<Layout>comparingLong(layout -> layout.names().count())
            .thenComparingInt(layout -> layout.names().max().orElse(-1));
    return candidates(Type.MATRIX, sheet)
        .reduce((best, next) -> byNames.compare(next, best) > 0 ? next : best)
        .filter(Layout::holdsMarks);
  }

  private IntStream names() {
    return header().filled().filter(column -> MatrixCell.of(header().word(column)).isEmpty());
  }

  private boolean holdsMarks() {
    int studies = studyColumn();
    List<Optional<MatrixCell>> cells =
        rows().stream()
            .limit(ROWS_NEEDED)
            .flatMap(
                row ->
                    row.filled()
                        .filter(column -> column > studies)
                        .mapToObj(column -> MatrixCell.of(row.word(column))))
            .toList();
    return names().anyMatch(column -> column > studies)
        && cells.contains(Optional.of(MatrixCell.INCLUDED))
        && 2 * cells.stream().filter(Optional::isPresent).count() > cells.size();
  }

  /** In a matrix, the first column that is filled, unless that only numbers the rows, as R does. */
  int studyColumn() {
    List<Sheet.Row> rows = rows();
    int first =
        rows.stream().mapToInt(row -> row.filled().findFirst().orElseThrow()).min().orElse(0);
    boolean numbering =
        rows.stream().allMatch(row -> StringUtils.isNumeric(row.cell(first)))
            && header().cell(first).isEmpty()
            && 2 * rows.stream().filter(row -> MatrixCell.of(row.word(first + 1)).isEmpty()).count()
                > rows.size();
    return numbering ? first + 1 : first;
  }

  Sheet.Row header() {
    return sheet.rows().get(headerIndex);
  }

  /** Those below the header, without any that repeats it, as where two lists were joined. */
  List<Sheet.Row> rows() {
    return sheet.rows().stream()
        .skip(headerIndex + 1L)
        .filter(row -> !row.cells().equals(header().cells()))
        .toList();
  }

  /**
   * Only the first of such cells has the value that all of them show. A merged note does no harm.
   */
  void refuseMergedCells(InputErrors errors) {
    int names = type == Type.MATRIX ? studyColumn() : Integer.MAX_VALUE;
    sheet.merged().stream()
        .filter(
            range ->
                range.getFirstRow() >= header().number()
                    && (range.getLastRow() > range.getFirstRow() || range.getFirstColumn() > names))
        .forEach(
            range ->
                errors.add(
                    sheet.error(
                        new Sheet.Row(range.getFirstRow() + 1, List.of(), Map.of()),
                        range.getFirstColumn(),
                        "the cells "
                            + range.formatAsString()
                            + " are merged. Unmerge them, and fill in each.")));
  }

  /** -1 if there is none. */
  int column(String name) {
    return columns(name).findFirst().orElse(-1);
  }

  /** The same, with an input error if two columns have the name. */
  int onlyColumn(String name, InputErrors errors) {
    columns(name)
        .skip(1)
        .forEach(
            column ->
                errors.add(
                    sheet.error(
                        header(),
                        column,
                        "a second column is headed `"
                            + name
                            + "`, so it is unclear which is meant. Rename one.")));
    return column(name);
  }

  private IntStream columns(String name) {
    return header().filled().filter(column -> header().word(column).equals(name));
  }

  /**
   * A row's other cells, by their headers. A cell to the right of all headers is an input error.
   */
  SortedMap<String, String> others(Sheet.Row row, Set<Integer> read, InputErrors errors) {
    SortedMap<String, String> others = new TreeMap<>();
    int lastHeaded = header().filled().max().orElseThrow();
    row.filled()
        .filter(column -> !read.contains(column))
        .forEach(
            column -> {
              if (column > lastHeaded) {
                errors.add(
                    sheet.error(
                        row,
                        column,
                        "this cell has no header. Give its column one, or if a name was split at"
                            + " its separator, put the name in double quotes."));
              } else if (!header().cell(column).isEmpty() && !row.unlessNa(column).isEmpty()) {
                others.merge(
                    header().word(column), row.cell(column), (one, other) -> one + "; " + other);
              }
            });
    return others;
  }
}
