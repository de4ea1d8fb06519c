package dev.stemma.format.table.mapping;

import dev.stemma.util.Enums;

/** What each row of a matrix is: the {@code rows} of its mapping. */
public enum MatrixRows {
  STUDIES("a study, and each column a review"),
  REVIEWS("a review, and each column a study"),
  CITING("an item that cites the columns"),
  CITED("an item that the columns cite");

  private final String label;

  MatrixRows(String label) {
    this.label = label;
  }

  /** Ends the sentence "Each row is ...". */
  public String label() {
    return label;
  }

  public MatrixRows turned() {
    return switch (this) {
      case STUDIES -> REVIEWS;
      case REVIEWS -> STUDIES;
      case CITING -> CITED;
      case CITED -> CITING;
    };
  }

  public boolean restOnColumns() {
    return this == REVIEWS || this == CITING;
  }

  public boolean makeOverview() {
    return this == STUDIES || this == REVIEWS;
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
