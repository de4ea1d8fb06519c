package dev.stemma.web.browse;

import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.format.view.Table;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.web.http.Url;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The sections that a format gives a page, under the filters in the page's address. */
public record RecordView(List<Part> parts, Url address) {
  private static final PageRequest ROWS_SHOWN = PageRequest.first(500);

  /** A section, and those rows of its table that are shown. */
  public record Part(
      Section section, String anchor, List<Table.Filter> filters, Page<List<List<Cell>>> rows) {
    public boolean isTimeline() {
      return section.getCards().stream().anyMatch(card -> card.time() != null);
    }

    public boolean filtersBy(String parameter) {
      return filters.stream().anyMatch(filter -> filter.name().equals(parameter));
    }

    public boolean isWide() {
      return !section.getTable().isEmpty()
          || !section.getFunnel().isEmpty()
          || !section.getText().isEmpty()
          || (!section.getCards().isEmpty() && section.getFacts().isEmpty());
    }
  }

  /** What stands above the shared origins and the graph. */
  public RecordView opening() {
    return new RecordView(
        parts.stream().filter(part -> !part.section().isDetail()).toList(), address);
  }

  public RecordView details() {
    return new RecordView(
        parts.stream().filter(part -> part.section().isDetail()).toList(), address);
  }

  /** {@code address} is that of the page without its filters. */
  public static RecordView of(List<Section> sections, Url address, Map<String, String> parameters) {
    List<Part> parts = new ArrayList<>();
    for (Section section : sections) {
      if (!section.isEmpty()) {
        List<Table.Filter> filters = section.getTable().filters(parameters);
        parts.add(
            new Part(
                section,
                "section-" + (parts.size() + 1),
                filters,
                section.getTable().rows(filters, ROWS_SHOWN)));
      }
    }
    return new RecordView(parts, address);
  }
}
