package dev.stemma.format.table.mapping;

import dev.stemma.format.table.source.Delimited;
import org.jspecify.annotations.Nullable;

/**
 * How a file is cut into cells, and where its header is. What is null is told from the file.
 *
 * @param header the number of the header's first row, or 0 if there is none
 */
public record Dialect(
    @Nullable Character separator,
    Delimited.@Nullable Quotes quotes,
    @Nullable String encoding,
    @Nullable Integer header,
    @Nullable Integer headerRows) {
  public static final Dialect UNKNOWN = new Dialect(null, null, null, null, null);

  public Dialect withSeparator(@Nullable Character other) {
    return new Dialect(other, quotes, encoding, header, headerRows);
  }

  public Dialect withQuotes(Delimited.@Nullable Quotes other) {
    return new Dialect(separator, other, encoding, header, headerRows);
  }

  public Dialect withEncoding(@Nullable String other) {
    return new Dialect(separator, quotes, other, header, headerRows);
  }

  public Dialect withHeader(@Nullable Integer other) {
    return new Dialect(separator, quotes, encoding, other, headerRows);
  }

  public Dialect withHeaderRows(@Nullable Integer other) {
    return new Dialect(separator, quotes, encoding, header, other);
  }
}
