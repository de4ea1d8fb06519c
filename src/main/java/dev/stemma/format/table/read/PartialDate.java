package dev.stemma.format.table.read;

import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A year, a month or a day. {@code text} is its ISO form. */
record PartialDate(String text, LocalDate firstDay, LocalDate lastDay) {
  /** Whether its day or its month comes first, only its whole column can tell. */
  static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)[-/.] ?(\\d\\d?)[-/.] ?\\d{4}(?:[T ].*)?");

  private static final Pattern SHORT_YEAR =
      Pattern.compile("(\\d\\d?[/.]\\d\\d?[/.]|(?:\\d\\d?-)?[A-Za-z]{3,4}-)(\\d\\d)");

  /** A time of day, or the decimal that pandas gives a year in a column with gaps. */
  private static final Pattern SURPLUS = Pattern.compile("[T ]\\d\\d?:\\d\\d.*|(?<=^\\d{4})\\.0$");

  private static final List<DateTimeFormatter> DAY_FIRST = forms("d-M-uuuu");
  private static final List<DateTimeFormatter> MONTH_FIRST = forms("M-d-uuuu");

  private static List<DateTimeFormatter> forms(String yearLast) {
    return Stream.of(
            "uuuu[-M[-d]]", yearLast, "M-uuuu", "[d-][MMMM][MMM]-uuuu", "[MMMM][MMM]-d-uuuu")
        .map(
            pattern ->
                new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US)
                    .withResolverStyle(ResolverStyle.STRICT))
        .toList();
  }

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
    String plain =
        SURPLUS
            .matcher(text)
            .replaceFirst("")
            .replaceAll("[-/., ]+", "-")
            .replaceFirst("(?i)\\bsept\\b", "sep");
    return (dayFirst ? DAY_FIRST : MONTH_FIRST)
        .stream().flatMap(form -> parse(plain, form).stream()).findFirst();
  }

  private static Optional<PartialDate> parse(String text, DateTimeFormatter form) {
    try {
      TemporalAccessor date = form.parseBest(text, LocalDate::from, YearMonth::from, Year::from);
      if (date instanceof LocalDate day) {
        return Optional.of(new PartialDate(day.toString(), day, day));
      }
      return Optional.of(
              date instanceof YearMonth month
                  ? new PartialDate(month.toString(), month.atDay(1), month.atEndOfMonth())
                  : new PartialDate(
                      date.toString(),
                      Year.from(date).atDay(1),
                      Year.from(date).atMonth(12).atEndOfMonth()))
          // A month that is none, as in 2019-13, leaves a year.
          .filter(parsed -> date instanceof YearMonth || !text.contains("-"));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  static boolean mayBeOne(String text) {
    return text.length() < 40
        && (parse(withCentury(text), true).isPresent()
            || parse(withCentury(text), false).isPresent());
  }
}
