package dev.stemma.web.pages;

import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import jakarta.ws.rs.core.UriInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The sections that a format gives a record's page, under the filters in the page's address. */
public record RecordView(List<Part> parts) {
  private static final PageRequest ROWS_SHOWN = PageRequest.first(500);

  /** A section, and those rows of its table that are shown. */
  public record Part(
      Section section, String anchor, List<Table.Filter> filters, Page<List<List<Cell>>> rows) {}

  /** What stands above the shared origins and the graph. */
  public RecordView opening() {
    return new RecordView(parts.stream().filter(part -> !part.section().isDetail()).toList());
  }

  public RecordView details() {
    return new RecordView(parts.stream().filter(part -> part.section().isDetail()).toList());
  }

  static RecordView of(List<Section> sections, UriInfo request) {
    Map<String, String> parameters = new HashMap<>();
    request
        .getQueryParameters()
        .forEach((name, values) -> values.forEach(value -> parameters.put(name, value)));
    return new RecordView(
        IntStream.range(0, sections.size())
            .mapToObj(
                index -> {
                  Table table = sections.get(index).getTable();
                  List<Table.Filter> filters = table.filters(parameters);
                  return new Part(
                      sections.get(index),
                      "section-" + (index + 1),
                      filters,
                      table.rows(filters, ROWS_SHOWN));
                })
            .toList());
  }
}
