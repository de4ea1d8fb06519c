package dev.stemma.format.table.mapping;

import dev.stemma.util.Enums;

/** The keys of a table's mapping that list texts. */
public enum TextList {
  /** More spellings of an empty cell. */
  EMPTY,
  /** The names of rows to leave out. */
  SKIP,
  /** Studies that have the name of a review, and are other publications. */
  NAMESAKES,
  /** The questions that a user has answered by keeping the reading that they doubt. */
  CONFIRMED;

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
