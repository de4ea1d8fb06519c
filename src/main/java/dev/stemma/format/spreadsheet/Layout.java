package dev.stemma.format.spreadsheet;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.stemma.util.TextUtils;
import java.util.List;

/** What a table is read as: the {@code as} of its mapping. */
enum Layout {
  LINKS("A list of links", "from", "to"),
  ITEMS("A list of items", "id"),
  MATRIX("A matrix", "id"),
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

  List<String> requiredColumns() {
    return requiredColumns;
  }

  @JsonValue
  @Override
  public String toString() {
    return TextUtils.of(this);
  }
}
