package dev.stemma.format.input;

import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Times as programs write them when no contract holds them to one form. */
public final class Timestamps {
  private static final DateTimeFormatter ISO =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE)
          .optionalStart()
          .appendLiteral('T')
          .append(DateTimeFormatter.ISO_LOCAL_TIME)
          .parseLenient()
          .optionalStart()
          .appendOffset("+HH", "Z")
          .optionalEnd()
          .optionalEnd()
          .parseDefaulting(ChronoField.HOUR_OF_DAY, 0)
          .parseDefaulting(ChronoField.OFFSET_SECONDS, 0)
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private static final String END_OF_DAY = "T24:00:00";

  private Timestamps() {}

  /**
   * An ISO 8601 day or time, or a time as mail has it, in UTC. One without a zone is taken as that.
   * Null for anything else.
   */
  public static @Nullable OffsetDateTime parse(@Nullable String text) {
    if (text == null || text.isBlank()) {
      return null;
    }
    try {
      String time = text.strip();
      String iso = time.replace(' ', 'T');
      OffsetDateTime parsed =
          Character.isLetter(time.charAt(0))
              ? OffsetDateTime.parse(time, DateTimeFormatter.RFC_1123_DATE_TIME)
              : OffsetDateTime.parse(iso.replace(END_OF_DAY, "T00:00:00"), ISO)
                  .plusDays(iso.contains(END_OF_DAY) ? 1 : 0);
      return parsed.withOffsetSameInstant(ZoneOffset.UTC);
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** False if either is not known. */
  public static boolean isBefore(@Nullable OffsetDateTime one, @Nullable OffsetDateTime other) {
    return one != null && other != null && one.isBefore(other);
  }
}
