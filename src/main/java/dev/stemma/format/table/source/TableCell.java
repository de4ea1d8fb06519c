package dev.stemma.format.table.source;

import dev.stemma.model.SourceLocation;

/** One cell, by its row and its column from 0. */
public record TableCell(Table table, Row row, int column) implements Spot {
  public String text() {
    return row.cell(column);
  }

  @Override
  public SourceLocation place() {
    return table.place(row, column);
  }

  @Override
  public String name() {
    return table.nameOf(row, column);
  }
}
