package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.JsonTable;
import dev.stemma.format.spreadsheet.table.Row;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the columns of a table that has a row for each item. */
final class ItemSheetGuess {
  private static final Pattern PARENTS =
      Pattern.compile(
          "(parents?|derived from|was derived from|based on|depends"
              + " on|dependencies|cites|references|referenced works|inputs|upstream|supported"
              + " by|contradicted by)( ids?| dois?)?");

  private ItemSheetGuess() {}

  /** With a column that only an item sheet has. By its {@code id} alone it could be a matrix. */
  static Optional<Guess> described(List<Grid> grids) {
    Grid first = Grid.belowTitle(grids);
    if (ColumnRoles.headedRetracted(first) == 1
        && first.columns().count() == 2
        && !first.isJson()) {
      return Optional.of(Guess.sure(first, withId(first, 0)));
    }
    return byId(grids).filter(guess -> guess.mapping().columns().size() > 1);
  }

  static Optional<Guess> byId(List<Grid> grids) {
    Optional<Guess> headed =
        grids.stream()
            .filter(grid -> grid.headed("id") >= 0)
            .findFirst()
            .map(
                grid -> {
                  boolean twice =
                      !grid.isJson()
                          && Stream.of("id", "label", "subject", "date")
                              .anyMatch(
                                  name ->
                                      grid.columns()
                                              .filter(column -> grid.word(column).equals(name))
                                              .count()
                                          > 1);
                  TableMapping mapping = withId(grid, grid.headed("id"));
                  return twice
                      ? Guess.likely(
                          grid,
                          mapping,
                          "a second column has the same header, so it is unclear which is meant.")
                      : Guess.sure(grid, mapping);
                });
    return headed.or(() -> byOtherName(Grid.belowTitle(grids)));
  }

  private static Optional<Guess> byOtherName(Grid grid) {
    boolean keyed = grid.table() instanceof JsonTable json && json.isKeyed();
    int id = keyed ? 0 : grid.headed("key", "name", "doi", "title");
    if (id < 0) {
      return Optional.empty();
    }
    TableMapping mapping = withId(grid, id);
    if (keyed && mapping.has("links") && !mapping.pairs("links").containsKey("")) {
      return Optional.of(Guess.sure(grid, mapping));
    }
    return grid.isJson() || linkColumns(grid, id).findAny().isPresent()
        ? Optional.of(
            Guess.likely(
                grid,
                mapping,
                "each row seems to be an item, named by %s, but that is a guess. Check it in the preview or in a mapping."
                    .formatted(keyed ? "its key" : grid.quoted(id))))
        : Optional.empty();
  }

  static TableMapping withId(Grid grid, int id) {
    TableMapping mapping = grid.readAs(Layout.ITEMS).set("id", grid.reference(id));
    BiConsumer<String, Integer> name =
        (key, column) -> mapping.set(key, column == id ? null : grid.reference(column));
    name.accept(
        "label", grid.isJson() ? grid.headed("label", "title", "name") : grid.headed("label"));
    Stream.of("subject", "date").forEach(key -> name.accept(key, grid.headed(key)));
    if (grid.isJson()) {
      name.accept("url", grid.headed("url"));
      mapping.set(
          "reversed",
          grid.table().name().matches("(?i).*(child|cited.?by|dependents).*") ? true : null);
      grid.columns()
          .filter(
              column ->
                  column != id
                      && !grid.values(column).isEmpty()
                      && (grid.header().cell(column).isEmpty() || namesParents(grid, column)))
          .forEach(
              column ->
                  mapping.putIn("links", grid.header().cell(column), relationOf(grid, column)));
    }
    return mapping;
  }

  /** The columns whose header or values suggest that they name other items. */
  static IntStream linkColumns(Grid grid, int id) {
    Set<String> ids = Set.copyOf(grid.values(id));
    return grid.columns()
        .filter(
            column ->
                column != id && !(grid.isJson() && column == 0) && !grid.values(column).isEmpty())
        .filter(
            column -> {
              List<String> names =
                  grid.sample().stream().flatMap(row -> otherNames(row, column, id)).toList();
              // Any small number is some row's id, where rows are numbered.
              return namesParents(grid, column)
                  || 2
                          * names.stream()
                              .filter(name -> ids.contains(name) && !name.matches("\\d{1,3}"))
                              .count()
                      > names.size();
            });
  }

  private static Stream<String> otherNames(Row row, int column, int id) {
    return Stream.of(StringUtils.split(String.join(";", row.values(column)), ";|"))
        .map(Row::clean)
        .filter(name -> !name.equals(row.cell(id)));
  }

  private static boolean namesParents(Grid grid, int column) {
    return PARENTS.matcher(grid.word(column)).matches();
  }

  static String relationOf(Grid grid, int column) {
    String word = grid.word(column);
    return word.startsWith("reference")
        ? "cites"
        : Relation.CHOICES.contains(word) ? word : Relation.DERIVED_FROM;
  }
}
