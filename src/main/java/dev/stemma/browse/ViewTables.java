package dev.stemma.browse;

import static java.util.stream.Collectors.joining;

import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that a format puts on the overview or on a record's page, whole and as plain text. */
public record ViewTables(RecordViews views, Records records, Captions captions) {
  /**
   * One row.
   *
   * @param table the heading above its table
   * @param cells by the headings of their columns
   * @param records those that its cells lead to
   */
  public record TableRow(String table, Map<String, String> cells, List<Ref> records) {}

  /**
   * Some rows of the tables of a record, or else of the overview.
   *
   * @param heading that of the one table that is wanted, or null for all
   * @param filters the page's parameters, by which a table may be narrowed
   */
  public Page<TableRow> rows(
      Snapshot snapshot,
      @Nullable Ref record,
      @Nullable String heading,
      Map<String, String> filters,
      PageRequest window) {
    List<Section> sections =
        views.whole(snapshot, record == null ? null : records.get(snapshot, record));
    if (heading != null) {
      sections =
          List.of(
              Typos.choose(
                  heading,
                  sections,
                  Section::heading,
                  Problem.Reason.BAD_REQUEST,
                  "There is no table"));
    }
    // A caption may take a query, so only the rows that are asked for are worded.
    List<Supplier<TableRow>> all = new ArrayList<>();
    for (Section section : sections) {
      Table table = section.getTable();
      List<String> columns = table.headings();
      for (List<List<Cell>> row : table.rows(table.filters(filters), PageRequest.ALL).items()) {
        all.add(() -> worded(snapshot, section.heading(), columns, row));
      }
    }
    return Page.of(all, window).map(Supplier::get);
  }

  private TableRow worded(
      Snapshot snapshot, String table, List<String> columns, List<List<Cell>> row) {
    Map<String, String> cells = new LinkedHashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      cells.put(
          columns.get(i),
          row.get(i).stream()
              .filter(cell -> !cell.isEmpty())
              .map(cell -> textOf(snapshot, cell))
              .collect(joining("; ")));
    }
    return new TableRow(
        table,
        cells,
        row.stream()
            .flatMap(List::stream)
            .flatMap(cell -> Stream.ofNullable(cell.link()))
            .distinct()
            .toList());
  }

  private String textOf(Snapshot snapshot, Cell cell) {
    Ref link = cell.link();
    return link != null && cell.text().isEmpty() ? captions.of(snapshot, link) : cell.text();
  }
}
