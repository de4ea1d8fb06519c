package dev.stemma.browse;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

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
import java.util.function.Function;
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
    List<Cells> all = new ArrayList<>();
    for (Section section : sections) {
      Table table = section.getTable();
      List<String> columns = table.headings();
      for (List<List<Cell>> row : table.rows(table.filters(filters), PageRequest.ALL).items()) {
        all.add(new Cells(section.heading(), columns, row));
      }
    }
    Page<Cells> page = Page.of(all, window);
    Function<Ref, String> captionOf =
        captions.ofAll(
            snapshot, page.items().stream().flatMap(row -> row.links().stream()).collect(toSet()));
    return page.map(row -> row.worded(captionOf));
  }

  private record Cells(String table, List<String> columns, List<List<Cell>> cells) {
    List<Ref> links() {
      return cells.stream()
          .flatMap(List::stream)
          .flatMap(cell -> Stream.ofNullable(cell.link()))
          .distinct()
          .toList();
    }

    TableRow worded(Function<Ref, String> captionOf) {
      Map<String, String> texts = new LinkedHashMap<>();
      for (int i = 0; i < columns.size(); i++) {
        texts.put(
            columns.get(i),
            cells.get(i).stream()
                .filter(cell -> !cell.isEmpty())
                .map(cell -> textOf(cell, captionOf))
                .collect(joining("; ")));
      }
      return new TableRow(table, texts, links());
    }

    private static String textOf(Cell cell, Function<Ref, String> captionOf) {
      Ref link = cell.link();
      return link != null && cell.text().isEmpty() ? captionOf.apply(link) : cell.text();
    }
  }
}
