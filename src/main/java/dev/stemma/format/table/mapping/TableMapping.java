package dev.stemma.format.table.mapping;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.format.table.source.Grid;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.collections4.SetUtils;

/** How one table is read. Every change gives a new one. */
public record TableMapping(
    Address address,
    Dialect dialect,
    Layout layout,
    List<ColumnUse> columns,
    Meanings meanings,
    Set<Flag> flags,
    Map<TextList, List<String>> lists) {

  /** Of a table of which nothing else has been said. */
  public static TableMapping of(Layout layout) {
    return new TableMapping(
        new Address(null, null, null),
        Dialect.UNKNOWN,
        layout,
        List.of(),
        Meanings.USUAL,
        Set.of(),
        Map.of());
  }

  /** The start of a mapping of this grid. */
  public static TableMapping of(Layout layout, Grid grid) {
    return of(layout).withDialect(dialect -> dialect.withHeader(grid.isJson() ? null : grid.top()));
  }

  public boolean is(Layout other) {
    return layout == other;
  }

  /** Otherwise it adds no more than descriptions to what other tables give. */
  public boolean givesLinks() {
    return layout.isRead()
        && !is(Layout.RETRACTIONS)
        && (!is(Layout.ITEMS) || has(ColumnRole.LINKS));
  }

  /** Whether it has reviews and their studies. */
  public boolean makesOverview() {
    return has(Flag.OVERVIEW) || (is(Layout.MATRIX) && rows().makeOverview());
  }

  public MatrixRows rows() {
    return requireNonNullElse(meanings.rows(), MatrixRows.STUDIES);
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }

  public boolean has(ColumnRole role) {
    return uses(role).findAny().isPresent();
  }

  public Stream<ColumnUse> uses(ColumnRole role) {
    return columns.stream().filter(use -> use.role() == role);
  }

  /** The index of the first column that has this role, or -1. */
  public int column(ColumnRole role, Grid grid) {
    return uses(role).mapToInt(use -> use.column().in(grid)).findFirst().orElse(-1);
  }

  public List<String> listed(TextList list) {
    return lists.getOrDefault(list, List.of());
  }

  public boolean isConfirmed(String question) {
    return listed(TextList.CONFIRMED).contains(question);
  }

  public TableMapping at(Address other) {
    return new TableMapping(other, dialect, layout, columns, meanings, flags, lists);
  }

  public TableMapping withDialect(UnaryOperator<Dialect> change) {
    return new TableMapping(
        address, change.apply(dialect), layout, columns, meanings, flags, lists);
  }

  public TableMapping withMeanings(UnaryOperator<Meanings> change) {
    return new TableMapping(
        address, dialect, layout, columns, change.apply(meanings), flags, lists);
  }

  public TableMapping withColumns(List<ColumnUse> others) {
    return new TableMapping(address, dialect, layout, others, meanings, flags, lists);
  }

  public TableMapping with(ColumnUse use) {
    return withColumns(Stream.concat(columns.stream(), Stream.of(use)).distinct().toList());
  }

  /** Nothing changes if the column is -1. */
  public TableMapping with(ColumnRole role, Grid grid, int column) {
    return column < 0 ? this : with(new ColumnUse(Column.of(grid, column), role));
  }

  public TableMapping with(Flag flag, boolean isSet) {
    Set<Flag> others =
        isSet ? SetUtils.union(flags, Set.of(flag)) : SetUtils.difference(flags, Set.of(flag));
    return new TableMapping(address, dialect, layout, columns, meanings, Set.copyOf(others), lists);
  }

  public TableMapping listing(TextList list, Collection<String> more) {
    Map<TextList, List<String>> others = new TreeMap<>(lists);
    others.put(list, Stream.concat(listed(list).stream(), more.stream()).distinct().toList());
    return new TableMapping(address, dialect, layout, columns, meanings, flags, others);
  }

  /** With what another says of rows and columns, and what this says of its file. */
  public TableMapping readLike(TableMapping other) {
    return other
        .at(address)
        .withDialect(its -> dialect.withHeader(its.header()).withHeaderRows(its.headerRows()));
  }
}
