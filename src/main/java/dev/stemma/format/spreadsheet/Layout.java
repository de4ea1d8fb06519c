package dev.stemma.format.spreadsheet;

import dev.stemma.format.spreadsheet.table.ReferenceList;
import dev.stemma.format.spreadsheet.table.Table;
import dev.stemma.util.Enums;
import java.util.List;

/** What a table is read as: the {@code as} of its mapping. */
enum Layout {
  LINKS("A list of links", "from", "to"),
  ITEMS("A list of items", "id"),
  MATRIX("A matrix", "id"),
  REFERENCES("The papers that a review includes"),
  RETRACTIONS("Retraction Watch's list"),
  SKIPPED("Nothing: skip it");

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
  private final List<String> requiredColumns;

  Layout(String label, String... requiredColumns) {
    this.label = label;
    this.requiredColumns = List.of(requiredColumns);
  }

  String label() {
    return label;
  }

  /** Whether its columns mean what they always do, so that there is nothing to choose. */
  boolean isFixed() {
    return this == REFERENCES || this == RETRACTIONS;
  }

  boolean suits(Table table) {
    return switch (this) {
      case SKIPPED -> true;
      case REFERENCES -> table instanceof ReferenceList;
      case RETRACTIONS -> RetractionWatch.isOne(Grid.candidates(table).get(0));
      default -> !(table instanceof ReferenceList);
    };
  }

  List<String> requiredColumns() {
    return requiredColumns;
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
