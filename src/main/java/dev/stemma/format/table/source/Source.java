package dev.stemma.format.table.source;

/** What one entry of a mapping is about: a table, or a list of references. */
public interface Source {
  String file();

  /** A sheet's name or a JSON Pointer. Empty if it is the whole file. */
  String name();

  /** "links.csv", or "book.xlsx, Links". */
  default String title() {
    return name().isEmpty() ? file() : file() + ", " + name();
  }
}
