package dev.stemma.model;

/**
 * A position in an input file.
 *
 * @param pointer a JSON Pointer (RFC 6901); empty for the file as a whole
 * @param line counted from 1, as {@code column} is
 */
public record SourceLocation(String file, String pointer, int line, int column) {
  public static SourceLocation startOf(String file) {
    return new SourceLocation(file, "", 1, 1);
  }

  /** Where the value under {@code step} belongs, for want of a closer position. */
  public SourceLocation child(String step) {
    return new SourceLocation(file, child(pointer, step), line, column);
  }

  public static String child(String pointer, String step) {
    return pointer + "/" + step.replace("~", "~0").replace("/", "~1");
  }
}
