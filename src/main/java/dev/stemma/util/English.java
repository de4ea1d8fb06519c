package dev.stemma.util;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Numbers, counts and lists, as messages have them. */
public final class English {
  private English() {}

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** "1 record", "2,500 records". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** The first {@code shown} items, and how many of {@code total} that leaves out. */
  public static String some(List<?> items, long total, int shown) {
    int listed = Math.min(shown, items.size());
    String head = items.stream().limit(listed).map(String::valueOf).collect(joining(", "));
    return total > listed ? head + " and " + number(total - listed) + " more" : head;
  }

  /** The same, of a list that is whole. */
  public static String some(List<?> items, int shown) {
    return some(items, items.size(), shown);
  }

  /** {@code two_words} as "two words". */
  public static String spaced(String word) {
    return word.replace('_', ' ');
  }
}
