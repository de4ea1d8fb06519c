package dev.stemma.format.spreadsheet;

import dev.stemma.util.Enums;
import org.apache.commons.lang3.EnumUtils;

/** What each row of a matrix is: the {@code rows} of its mapping. */
enum MatrixRows {
  STUDIES("a study, and each column a review"),
  REVIEWS("a review, and each column a study"),
  CITING("an item that cites the columns"),
  CITED("an item that the columns cite");

  private final String label;

  MatrixRows(String label) {
    this.label = label;
  }

  static MatrixRows of(TableMapping mapping) {
    return EnumUtils.getEnumIgnoreCase(MatrixRows.class, mapping.text("rows"), STUDIES);
  }

  /** Ends the sentence "Each row is ...". */
  String label() {
    return label;
  }

  MatrixRows turned() {
    return switch (this) {
      case STUDIES -> REVIEWS;
      case REVIEWS -> STUDIES;
      case CITING -> CITED;
      case CITED -> CITING;
    };
  }

  boolean restOnColumns() {
    return this == REVIEWS || this == CITING;
  }

  boolean makeOverview() {
    return this == STUDIES || this == REVIEWS;
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
