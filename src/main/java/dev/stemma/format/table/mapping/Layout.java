package dev.stemma.format.table.mapping;

import dev.stemma.util.Enums;
import java.util.List;

/** What a table is read as: the {@code as} of its mapping. */
public enum Layout {
  LINKS("A list of links"),
  ITEMS("A list of items"),
  MATRIX("A matrix"),
  REFERENCES("The papers that a review includes"),
  NETWORK("Papers, and what each of them cites"),
  RETRACTIONS("Retraction Watch's list"),
  SKIPPED("Nothing: skip it"),
  /** The mapping does not list it. */
  UNLISTED("");

  private final String label;

  Layout(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** Whether it is one of a list of references, and not of a table. */
  public boolean isOfPapers() {
    return this == REFERENCES || this == NETWORK;
  }

  public boolean isRead() {
    return this != SKIPPED && this != UNLISTED;
  }

  /** Whether a mapping says what its columns are for. Otherwise they mean what they always do. */
  public boolean hasRoles() {
    return !requiredRoles().isEmpty();
  }

  public List<ColumnRole> requiredRoles() {
    return switch (this) {
      case LINKS -> List.of(ColumnRole.FROM, ColumnRole.TO);
      case ITEMS, MATRIX -> List.of(ColumnRole.ID);
      default -> List.of();
    };
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
