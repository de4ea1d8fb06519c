package dev.stemma.format.view;

import static java.util.stream.Collectors.joining;

import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows under headings. A place in a row may hold several values. */
public final class Table {
  private final List<String> headings;
  private final List<List<List<Cell>>> rows = new ArrayList<>();
  private final List<String> filtering = new ArrayList<>();
  private long unlisted;

  /** A choice among the values of one column. {@code name} is its parameter in the URL. */
  public record Filter(String name, String heading, List<String> choices, String chosen) {}

  public Table(String... headings) {
    this.headings = List.of(headings);
  }

  public Table row(Cell... cells) {
    return row(Stream.of(cells).map(List::of).toList());
  }

  public Table row(List<List<Cell>> cells) {
    rows.add(cells);
    return this;
  }

  /** Lets the reader narrow it by the columns with these headings. */
  public Table filteredBy(String... columns) {
    filtering.addAll(List.of(columns));
    return this;
  }

  /** Notes that its rows come from only a part of a list. */
  public Table of(Page<?> part) {
    unlisted += part.total() - part.items().size();
    return this;
  }

  /** Those of the columns that some row fills. */
  public List<String> headings() {
    return filledColumns().stream().map(headings::get).toList();
  }

  private List<Integer> filledColumns() {
    return IntStream.range(0, headings.size())
        .filter(
            column ->
                rows.stream()
                    .flatMap(row -> row.get(column).stream())
                    .anyMatch(cell -> !cell.isEmpty()))
        .boxed()
        .toList();
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  public List<Filter> filters(Map<String, String> parameters) {
    return filtering.stream()
        .map(
            heading -> {
              String name = heading.toLowerCase(Locale.ROOT);
              List<String> choices =
                  rows.stream().map(row -> text(row, heading)).distinct().sorted().toList();
              return new Filter(name, heading, choices, parameters.getOrDefault(name, ""));
            })
        .toList();
  }

  /** The rows that pass the filters. */
  public Page<List<List<Cell>>> rows(List<Filter> filters, PageRequest window) {
    Page<List<List<Cell>>> page =
        Page.of(
            rows.stream()
                .filter(
                    row ->
                        filters.stream()
                            .allMatch(
                                filter ->
                                    filter.chosen().isEmpty()
                                        || filter.chosen().equals(text(row, filter.heading()))))
                .toList(),
            window);
    List<Integer> columns = filledColumns();
    return new Page<>(
        page.map(row -> columns.stream().map(row::get).toList()).items(),
        page.total() + unlisted,
        window);
  }

  private String text(List<List<Cell>> row, String heading) {
    return row.get(headings.indexOf(heading)).stream().map(Cell::text).collect(joining(", "));
  }
}
