package dev.stemma.util;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Times as people read them. */
public final class Dates {
  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private Dates() {}

  /** "8 Apr 2024, 09:30 UTC". */
  public static String minute(Instant time) {
    return MINUTE.format(time);
  }

  /** "8 Apr 2024". */
  public static String day(Instant time) {
    return StringUtils.substringBefore(minute(time), ",");
  }
}
