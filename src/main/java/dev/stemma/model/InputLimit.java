package dev.stemma.model;

import dev.stemma.util.English;
import dev.stemma.util.Problem;
import org.apache.commons.lang3.math.NumberUtils;

/** The most that Stemma takes. Each is far above real use, and a variable of its name moves it. */
public enum InputLimit {
  /** One file, or one upload. */
  FILE_BYTES(4L << 30, "bytes"),
  /** All files of one import, once unpacked. */
  UNPACKED_BYTES(8L << 30, "bytes"),
  /** In one ZIP or upload. */
  FILES(200_000, "files"),
  NESTING(200, "levels"),
  /** One string, cell or Markdown file. */
  TEXT_LENGTH(16 << 20, "characters"),
  /** Under way at once in one server. */
  IMPORTS(4, "imports"),
  /** Of an export that can be far larger than its snapshot. */
  EXPORT_ROWS(20_000_000, "rows"),
  /** Until the answer to a question begins. */
  REQUEST_SECONDS(300, "seconds");

  /** Values are read recursively, and the JSON library writes no deeper than a thousand. */
  private static final int DEEPEST = 900;

  private final long fallback;
  private final String unit;

  InputLimit(long fallback, String unit) {
    this.fallback = fallback;
    this.unit = unit;
  }

  public String variable() {
    return "STEMMA_MAX_" + name();
  }

  /** A system property of the variable's name comes first. */
  public long value() {
    String setting = System.getProperty(variable(), System.getenv(variable()));
    long value =
        setting == null || setting.isBlank() ? fallback : NumberUtils.toLong(setting.strip());
    long highest =
        this == NESTING
            ? DEEPEST
            : unit.equals("bytes") ? Long.MAX_VALUE / 2 : Integer.MAX_VALUE / 2;
    if (value < 1 || value > highest) {
      throw Problem.badRequest(
          "%s must be a whole number of %s from 1 to %s."
              .formatted(variable(), unit, English.number(highest)));
    }
    return value;
  }

  /** "more than 200 levels, the most that STEMMA_MAX_NESTING allows". */
  public String passed() {
    return "more than %s %s, the most that %s allows"
        .formatted(English.number(value()), unit, variable());
  }
}
