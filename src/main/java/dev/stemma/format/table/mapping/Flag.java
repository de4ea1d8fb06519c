package dev.stemma.format.table.mapping;

/** The keys of a table's mapping that are true or absent. */
public enum Flag {
  /** Each {@code from} is a review, and an overview is supported by them all. */
  OVERVIEW("overview"),
  /** An empty {@code from} is the same as the one above it. */
  FILL("fill"),
  /** Rows or columns of one name are different items. */
  NUMBERED("numbered"),
  /** The links in a list of items point the other way. */
  REVERSED("reversed"),
  /** The values of a JSON array are the parts of one name. */
  COMPOUND("compound"),
  SKIP_HIDDEN("skipHidden"),
  SKIP_STRUCK("skipStruck");

  private final String key;

  Flag(String key) {
    this.key = key;
  }

  @Override
  public String toString() {
    return key;
  }
}
