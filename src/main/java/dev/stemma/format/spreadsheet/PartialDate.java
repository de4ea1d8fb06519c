package dev.stemma.format.spreadsheet;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** A year, a month or a day. {@code text} is its ISO form. */
record PartialDate(String text, LocalDate firstDay, LocalDate lastDay) {
  private static final String TIME = "(?:[T ]\\d{1,2}:\\d\\d.*)?";
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})(?:[-/.](\\d\\d?)(?:[-/.](\\d\\d?)" + TIME + ")?)?");
  private static final Pattern MONTH_AND_YEAR = Pattern.compile("(\\d\\d?)[-/.](\\d{4})");
  private static final Pattern NAMED =
      Pattern.compile("(?:(\\d\\d?)\\.?[ -])?([A-Za-z]{3,9})\\.?[ -](?:(\\d\\d?),? )?(\\d{4})");

  private static final Pattern SHORT_YEAR =
      Pattern.compile("(\\d\\d?[/.]\\d\\d?[/.]|(?:\\d\\d?-)?[A-Za-z]{3,4}-)(\\d\\d)");

  /** Whether its day or its month comes first, only its whole column can tell. */
  static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)[-/.] ?(\\d\\d?)[-/.] ?(\\d{4})" + TIME);

  /**
   * A date as a spreadsheet shortens it, such as 6/30/19, 30-Jun-19 or Jun-19, with its whole year.
   */
  static String withCentury(String text) {
    Matcher date = SHORT_YEAR.matcher(text);
    return date.matches()
        ? date.group(1) + (Integer.parseInt(date.group(2)) < 30 ? "20" : "19") + date.group(2)
        : text;
  }

  static Optional<PartialDate> parse(String text, boolean dayFirst) {
    try {
      // In a column with gaps, pandas writes a year as 2018.0.
      Matcher date = YEAR_FIRST.matcher(text.replaceFirst("^(\\d{4})\\.0$", "$1"));
      if (date.matches()) {
        return Optional.of(of(date.group(1), date.group(2), date.group(3)));
      }
      if (date.usePattern(YEAR_LAST).matches()) {
        return Optional.of(
            of(date.group(3), date.group(dayFirst ? 2 : 1), date.group(dayFirst ? 1 : 2)));
      }
      if (date.usePattern(MONTH_AND_YEAR).matches()) {
        return Optional.of(of(date.group(2), date.group(1), null));
      }
      if (date.usePattern(NAMED).matches()) {
        return monthNamed(date.group(2))
            .map(
                month ->
                    of(
                        date.group(4),
                        String.valueOf(month.getValue()),
                        ObjectUtils.firstNonNull(date.group(1), date.group(3))));
      }
      return Optional.empty();
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static Optional<Month> monthNamed(String name) {
    return Stream.of(Month.values())
        .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
        .findFirst();
  }

  private static PartialDate of(String year, @Nullable String month, @Nullable String day) {
    YearMonth first =
        YearMonth.of(Integer.parseInt(year), month == null ? 1 : Integer.parseInt(month));
    if (month == null) {
      return new PartialDate(year, first.atDay(1), first.withMonth(12).atEndOfMonth());
    }
    if (day == null) {
      return new PartialDate(first.toString(), first.atDay(1), first.atEndOfMonth());
    }
    LocalDate date = first.atDay(Integer.parseInt(day));
    return new PartialDate(date.toString(), date, date);
  }
}
