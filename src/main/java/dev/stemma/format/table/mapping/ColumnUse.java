package dev.stemma.format.table.mapping;

/** A column with its role. Only one of {@link ColumnRole#LINKS} has a {@code relation}. */
public record ColumnUse(Column column, ColumnRole role, String relation) {
  public ColumnUse(Column column, ColumnRole role) {
    this(column, role, "");
  }
}
