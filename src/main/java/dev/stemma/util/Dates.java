package dev.stemma.util;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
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

  /** A year, a month or a day in ISO form, as "2024", "Apr 2024" or "8 Apr 2024". */
  public static String readable(String iso) {
    int parts = StringUtils.countMatches(iso.substring(1), '-') + 1;
    List<String> words =
        List.of(
            StringUtils.split(
                day(
                    LocalDate.parse(iso + "-01".repeat(3 - parts))
                        .atStartOfDay()
                        .toInstant(ZoneOffset.UTC))));
    return String.join(" ", words.subList(3 - parts, 3));
  }
}
