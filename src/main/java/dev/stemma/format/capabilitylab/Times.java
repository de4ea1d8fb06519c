package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.json.InvalidValueException;
import dev.stemma.util.UserText;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The narrow profile of ISO 8601 that Capability Lab uses. */
final class Times {
  private static final Pattern PROFILE =
      Pattern.compile(
          "(\\d{4})-(\\d\\d)-(\\d\\d)T(\\d\\d):(\\d\\d):(\\d\\d)(?:\\.(\\d{1,6}))?(?:Z|([+-])(\\d\\d):(\\d\\d))");
  private static final DateTimeFormatter SECONDS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss'Z'", Locale.ROOT);
  private static final DateTimeFormatter MICROSECONDS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSS'Z'", Locale.ROOT);
  private static final int MINUTES_PER_DAY = 24 * 60;

  private Times() {}

  /** The same instant in UTC, with a fraction of six digits or none. */
  static String canonical(String text) throws InvalidValueException {
    LocalDateTime utc = parse(text);
    return (utc.equals(utc.withNano(0)) ? SECONDS : MICROSECONDS).format(utc);
  }

  /** The value of a time that has already been checked. */
  static OffsetDateTime of(JsonNode checked) {
    try {
      return parse(checked.asText()).atOffset(ZoneOffset.UTC);
    } catch (InvalidValueException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static LocalDateTime parse(String text) throws InvalidValueException {
    Matcher parts = PROFILE.matcher(text);
    if (!parts.matches()) {
      throw bad(
          text,
          "Write it as `2026-03-01T10:00:00Z`: with seconds, at most six decimals, and Z or an"
              + " offset such as +02:00.");
    }
    LocalDateTime written;
    try {
      int nanos =
          parts.group(7) == null
              ? 0
              : Integer.parseInt((parts.group(7) + "00000000").substring(0, 9));
      written =
          LocalDateTime.of(
              number(parts, 1),
              number(parts, 2),
              number(parts, 3),
              number(parts, 4),
              number(parts, 5),
              number(parts, 6),
              nanos);
    } catch (DateTimeException e) {
      throw bad(
          text,
          "The calendar has no such day, or the day no such time. Check the order of month and"
              + " day.");
    }
    // By hand, because ZoneOffset ends at 18 hours and this profile at 24.
    int offset = parts.group(8) == null ? 0 : number(parts, 9) * 60 + number(parts, 10);
    if (offset >= MINUTES_PER_DAY) {
      throw bad(text, "Use an offset of less than 24 hours.");
    }
    LocalDateTime utc = written.plusMinutes("-".equals(parts.group(8)) ? offset : -offset);
    if (written.getYear() < 1 || utc.getYear() < 1 || utc.getYear() > 9999) {
      throw bad(text, "Use a year from 0001 to 9999, both as written and in UTC.");
    }
    return utc;
  }

  private static int number(Matcher parts, int group) {
    return Integer.parseInt(parts.group(group));
  }

  private static InvalidValueException bad(String text, String advice) {
    return new InvalidValueException(UserText.quote(text) + " is not a time. " + advice);
  }
}
