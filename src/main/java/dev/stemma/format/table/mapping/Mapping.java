package dev.stemma.format.table.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.collections4.ListUtils;

/**
 * How all tables of an import are read.
 *
 * @param same groups of names that are one item, which is called by the first
 * @param different groups of names that look alike, and are different items
 * @param apart the ids of papers whose entries are not to be joined, except by an identifier
 */
public record Mapping(
    List<TableMapping> tables,
    List<List<String>> same,
    List<List<String>> different,
    List<String> apart) {

  public Mapping withTables(List<TableMapping> others) {
    return new Mapping(others, same, different, apart);
  }

  public Mapping changing(int table, UnaryOperator<TableMapping> change) {
    List<TableMapping> others = new ArrayList<>(tables);
    others.set(table, change.apply(tables.get(table)));
    return withTables(List.copyOf(others));
  }

  public Mapping joining(List<String> names) {
    return same.contains(names)
        ? this
        : new Mapping(tables, ListUtils.union(same, List.of(names)), different, apart);
  }

  public Mapping keepingApart(List<String> names) {
    return different.contains(names)
        ? this
        : new Mapping(tables, same, ListUtils.union(different, List.of(names)), apart);
  }

  public Mapping parting(String paper, boolean isParted) {
    List<String> others = ListUtils.removeAll(apart, Set.of(paper));
    return apart.contains(paper) == isParted
        ? this
        : new Mapping(
            tables, same, different, isParted ? ListUtils.union(others, List.of(paper)) : others);
  }
}
