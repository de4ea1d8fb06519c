package dev.stemma.format.table.mapping;

import dev.stemma.util.Enums;

/** What a column is for. Each is a key of a table's mapping. */
public enum ColumnRole {
  FROM,
  TO,
  RELATION,
  MARK,
  ID,
  SUFFIX,
  LABEL,
  DATE,
  SEARCHED,
  SUBJECT,
  URL,
  RETRACTED,
  ALSO,
  BEHIND,
  ALIAS,
  IGNORE,
  /** As a remark, or in a matrix as marks. */
  KEEP,
  LINKS;

  /** Whether a table may have several columns of it. */
  public boolean isRepeatable() {
    return compareTo(ALSO) >= 0;
  }

  @Override
  public String toString() {
    return Enums.word(this);
  }
}
