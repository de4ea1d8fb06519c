package dev.stemma.util;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.text.Normalizer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The small pieces of English that messages share. */
public final class TextUtils {
  private static final int QUOTED_LENGTH = 60;
  private static final Pattern MARKS = Pattern.compile("\\p{M}");
  private static final int CAPTION_LENGTH = 80;

  private static final DateTimeFormatter MINUTE =
      DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
          .withZone(ZoneOffset.UTC);

  private TextUtils() {}

  /** "8 Apr 2024, 09:30 UTC". */
  public static String minute(Instant time) {
    return MINUTE.format(time);
  }

  /** "8 Apr 2024". */
  public static String day(Instant time) {
    return StringUtils.substringBefore(minute(time), ",");
  }

  /** {@code two_words} as "two words". */
  public static String spaced(String word) {
    return word.replace('_', ' ');
  }

  /** An enum constant as users read and type it. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The constant that a user meant by {@code word}; {@code what} names the choice in the error. */
  public static <E extends Enum<E>> E constant(Class<E> type, String what, String word) {
    return choose(type, TextUtils::of, what, word);
  }

  /** An enum constant that names an option, which has hyphens where a value in a file has _. */
  public static String option(Enum<?> constant) {
    return of(constant).replace('_', '-');
  }

  public static <E extends Enum<E>> E option(Class<E> type, String what, String word) {
    return choose(type, TextUtils::option, what, word);
  }

  private static <E extends Enum<E>> E choose(
      Class<E> type, Function<E, String> spelling, String what, String word) {
    Map<String, E> choices = new LinkedHashMap<>();
    EnumSet.allOf(type).forEach(constant -> choices.put(spelling.apply(constant), constant));
    E chosen = choices.get(word);
    if (chosen == null) {
      throw Problem.badRequest(
          "%s is not a %s. %s".formatted(quote(word), what, advice(word, choices.keySet())));
    }
    return chosen;
  }

  /** "Did you mean ...?" if one of the choices is close to what was typed, else all of them. */
  public static String advice(String typed, Collection<String> choices) {
    return closest(typed, choices)
        .map(choice -> "Did you mean `" + choice + "`?")
        .orElseGet(() -> "Use one of: " + String.join(", ", choices) + ".");
  }

  /** The choice that {@code typed} is most likely a slip for. */
  public static Optional<String> closest(String typed, Collection<String> choices) {
    String lowered = typed.strip().toLowerCase(Locale.ROOT);
    var distance = new LevenshteinDistance(Math.min(3, Math.max(1, lowered.length() / 3)));
    return choices.stream()
        .filter(choice -> distance.apply(lowered, choice) >= 0)
        .min(Comparator.comparing(choice -> distance.apply(lowered, choice)));
  }

  /** The choice that is most like {@code typed}, however little that is. */
  public static Optional<String> nearest(String typed, Collection<String> choices) {
    String wanted = folded(abbreviate(typed.strip(), QUOTED_LENGTH));
    return choices.stream()
        .map(
            choice ->
                Map.entry(
                    LevenshteinDistance.getDefaultInstance()
                        .apply(wanted, folded(abbreviate(choice, QUOTED_LENGTH))),
                    choice))
        .min(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue);
  }

  /** A user's text, short enough and plain enough to stand inside a message. */
  public static String quote(String text) {
    return "`" + printable(abbreviate(text, QUOTED_LENGTH)) + "`";
  }

  /** At most {@code length} characters, the last of them an ellipsis if any were dropped. */
  public static String abbreviate(String text, int length) {
    if (text.length() <= length || text.codePointCount(0, text.length()) <= length) {
      return text;
    }
    return text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
  }

  /** Spells out the characters with which text could steer a terminal or reorder a line. */
  public static String printable(String text) {
    var shown = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              if (c == '\n') {
                shown.append("\\n");
              } else if (steersTerminal(c) || Character.getType(c) == Character.SURROGATE) {
                shown.append("\\u%04x".formatted(c));
              } else {
                shown.appendCodePoint(c);
              }
            });
    return shown.toString();
  }

  public static boolean steersTerminal(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }

  /** Without case and accents, as searches compare. */
  public static String folded(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return StringUtils.isAsciiPrintable(lower)
        ? lower
        : MARKS
            .matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
            .replaceAll("")
            .replace('ς', 'σ');
  }

  /** The different words of a search, without the punctuation around them, the longest first. */
  public static List<String> foldedWords(String text) {
    return Stream.of(StringUtils.split(folded(text)))
        .map(word -> StringUtils.defaultIfEmpty(StringUtils.strip(word, "\"'“”‘’,;.!?()"), word))
        .distinct()
        .sorted(Comparator.comparingInt(word -> -word.length()))
        .toList();
  }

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

  /** Encodes all that is not plainly safe in a URL or a header. */
  public static String percentEncoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
  }

  /** A title, short enough to call its record by. */
  public static String caption(String title) {
    return abbreviate(StringUtils.normalizeSpace(title), CAPTION_LENGTH);
  }

  /** A caption as a finding quotes it. The rules in Cypher do the same. */
  public static String named(String title) {
    return "“" + caption(title) + "”";
  }
}
