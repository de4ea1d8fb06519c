package dev.stemma.model;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What records and links may be chosen by, each as "outcome: sleep". */
public final class Tags {
  private static final Pattern OUTCOME = Pattern.compile("\\b(outcome|end ?point)s?(\\b|_)");

  /** Longer values are remarks, and no way to choose anything. */
  private static final int LONGEST = 80;

  private static final String SEPARATORS = ";|\n";

  private Tags() {}

  /** "Sleep" and "sleep" are one outcome. */
  public static String of(String column, String value) {
    return (StringUtils.normalizeSpace(column) + ": " + StringUtils.normalizeSpace(value))
        .toLowerCase(Locale.ROOT);
  }

  /** As a user may type one. */
  public static String parse(String typed) {
    return of(columnOf(typed), valueOf(typed));
  }

  /** A cell may have several values. */
  public static Stream<String> in(String column, String cell) {
    return Stream.of(StringUtils.split(cell, splitsAtCommas(cell) ? "," : SEPARATORS))
        .filter(value -> !value.isBlank() && value.length() <= LONGEST)
        .map(value -> of(column, value));
  }

  /** A comma may also stand within one value, and does where the cell has another separator. */
  public static boolean splitsAtCommas(String cell) {
    return cell.contains(",") && StringUtils.containsNone(cell, SEPARATORS);
  }

  /** Whether it names an outcome, by which reviews are compared most. */
  public static boolean isOutcome(String tag) {
    return OUTCOME.matcher(columnOf(tag)).find();
  }

  public static String columnOf(String tag) {
    return StringUtils.substringBefore(tag, ':');
  }

  public static String valueOf(String tag) {
    return StringUtils.substringAfter(tag, ':').strip();
  }
}
