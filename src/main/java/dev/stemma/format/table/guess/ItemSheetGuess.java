package dev.stemma.format.table.guess;

import dev.stemma.format.table.mapping.Column;
import dev.stemma.format.table.mapping.ColumnRole;
import dev.stemma.format.table.mapping.ColumnUse;
import dev.stemma.format.table.mapping.Flag;
import dev.stemma.format.table.mapping.Layout;
import dev.stemma.format.table.mapping.TableMapping;
import dev.stemma.format.table.read.Headers;
import dev.stemma.format.table.source.Grid;
import dev.stemma.format.table.source.JsonTable;
import dev.stemma.format.table.source.Row;
import dev.stemma.model.Relation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the columns of a table that has a row for each item. */
final class ItemSheetGuess {
  private ItemSheetGuess() {}

  /** With a column that only an item sheet has. By its {@code id} alone it could be a matrix. */
  static Optional<Guess> described(List<Grid> grids) {
    Grid first = Grid.belowTitle(grids);
    if ((Headers.retracted(first) == 1 || Headers.searched(first) == 1)
        && first.columns().count() == 2
        && !first.isJson()) {
      return Optional.of(Guess.documented(first, withId(first, 0)));
    }
    return byId(grids)
        .filter(
            guess ->
                first.isJson()
                    ? guess.mapping().columns().size() > 1
                    : Math.max(
                            guess.grid().headed("label", "subject", "date"),
                            Headers.searched(guess.grid()))
                        >= 0);
  }

  static Optional<Guess> byId(List<Grid> grids) {
    Grid first = grids.get(0);
    if (first.table() instanceof JsonTable json && first.headed("id") < 0) {
      int id =
          json.isKeyed()
              ? 0
              : json.name().matches(".*/(nodes|vertices)") ? first.headed("name", "key") : -1;
      return Optional.of(id)
          .filter(column -> column >= 0)
          .map(column -> withId(first, column))
          .filter(
              mapping ->
                  !json.isKeyed()
                      || mapping
                          .uses(ColumnRole.LINKS)
                          .anyMatch(use -> !use.column().text().isEmpty()))
          .map(mapping -> Guess.documented(first, mapping));
    }
    return grids.stream()
        .filter(grid -> grid.headed("id") >= 0)
        .findFirst()
        .map(
            grid -> {
              TableMapping mapping = withId(grid, grid.headed("id"));
              return !grid.isJson()
                      && Stream.of("id", "label", "subject", "date")
                          .mapToInt(grid::headed)
                          .anyMatch(grid::hasTwin)
                  ? Guess.likely(
                      grid,
                      mapping,
                      "a second column has the same header, so it is unclear which is meant.")
                  : Guess.documented(grid, mapping);
            });
  }

  /** A column that names each row once, beside one that names such rows here and there. */
  static Optional<Guess> byValues(Grid grid) {
    boolean keyed = grid.table() instanceof JsonTable json && json.isKeyed();
    IntStream candidates =
        keyed
            ? IntStream.of(0)
            : IntStream.concat(
                IntStream.of(grid.headed("key", "name", "doi", "title")),
                grid.ownColumns().limit(LinkListGuess.COLUMNS_TRIED));
    return candidates
        .filter(
            id ->
                id >= 0
                    && grid.sample().size() == Set.copyOf(grid.values(id)).size()
                    && grid.values(id).size() == grid.sample().size())
        .filter(
            id ->
                grid.ownColumns()
                    .anyMatch(
                        column ->
                            column != id
                                && mayLink(
                                    grid,
                                    column,
                                    id,
                                    keyed || id == grid.headed("key", "name", "doi", "title"))))
        .mapToObj(
            id ->
                Guess.likely(
                    grid,
                    withId(grid, id),
                    "each row seems to be an item, named by %s, but that is a guess. Check it in the preview or in a mapping."
                        .formatted(keyed ? "its key" : grid.quoted(id))))
        .findFirst();
  }

  /** With one name in every row, it would as well be a list of links. */
  private static boolean mayLink(Grid grid, int column, int id, boolean isHeadedId) {
    List<String> values = grid.values(column);
    if (isHeadedId
        && !values.isEmpty()
        && (Headers.relationOf(grid, column).isPresent()
            || (grid.isJson() && grid.header().cell(column).isEmpty()))) {
      return true;
    }
    Set<String> ids = Set.copyOf(grid.values(id));
    List<String> names =
        grid.sample().stream()
            .flatMap(
                row ->
                    Stream.of(StringUtils.split(row.cell(column), ";|"))
                        .map(Row::clean)
                        .filter(name -> !name.equals(row.cell(id))))
            .toList();
    boolean oneEach =
        names.size() == grid.sample().size()
            && grid.sample().stream().noneMatch(row -> row.cell(column).isEmpty());
    return (!oneEach || isHeadedId)
        && !names.isEmpty()
        && (2 * names.stream().filter(ids::contains).count() > names.size()
            || (!oneEach
                && Headers.mayMeanComesFrom(grid, column)
                && names.stream().anyMatch(ids::contains)));
  }

  static TableMapping withId(Grid grid, int id) {
    IntUnaryOperator unlessId = column -> column == id ? -1 : column;
    TableMapping mapping =
        described(TableMapping.of(Layout.ITEMS, grid).with(ColumnRole.ID, grid, id), grid, unlessId)
            .with(ColumnRole.SUBJECT, grid, unlessId.applyAsInt(grid.headed("subject")));
    if (!grid.isJson()) {
      // The overlap can be narrowed by a remark, as to the studies of one year.
      int date = mapping.column(ColumnRole.DATE, grid);
      return mapping.with(ColumnRole.KEEP, grid, grid.word(date).equals("date") ? -1 : date);
    }
    mapping = mapping.with(ColumnRole.URL, grid, unlessId.applyAsInt(grid.headed("url")));
    for (int column :
        grid.columns().filter(each -> each != id && !grid.values(each).isEmpty()).toArray()) {
      Optional<String> relation =
          grid.header().cell(column).isEmpty()
              ? Optional.of(Relation.DERIVED_FROM)
              : Headers.relationOf(grid, column);
      if (relation.isPresent()) {
        mapping =
            mapping.with(new ColumnUse(Column.of(grid, column), ColumnRole.LINKS, relation.get()));
      }
    }
    // Bare lists say nothing of their direction, but the key that holds them may.
    return mapping.with(
        Flag.REVERSED,
        mapping.uses(ColumnRole.LINKS).allMatch(use -> use.column().text().isEmpty())
            && mapping.has(ColumnRole.LINKS)
            && grid.table().name().matches("(?i).*(child|cited.?by|dependents).*"));
  }

  /** With the label and the dates, of those columns that are {@code free}. */
  static TableMapping described(TableMapping mapping, Grid grid, IntUnaryOperator free) {
    return mapping
        .with(ColumnRole.LABEL, grid, free.applyAsInt(Headers.label(grid)))
        .with(ColumnRole.DATE, grid, free.applyAsInt(Headers.date(grid)))
        .with(ColumnRole.SEARCHED, grid, free.applyAsInt(Headers.searched(grid)));
  }
}
