package dev.stemma.util;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Makes what users wrote short and safe enough for a message, a terminal or an address. */
public final class UserText {
  private static final int QUOTED_LENGTH = 60;
  private static final int CAPTION_LENGTH = 80;

  /** A hyphen beside anything but letters may be a minus, or part of a range. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile("_|(?<=\\p{L})-(?=\\p{L})");

  private UserText() {}

  /** A user's text, short enough and plain enough to stand inside a message. */
  public static String quote(String text) {
    return "`" + printable(abbreviate(text, QUOTED_LENGTH)) + "`";
  }

  /** A title, short enough to call its record by. */
  public static String caption(String title) {
    return abbreviate(StringUtils.normalizeSpace(title), CAPTION_LENGTH);
  }

  /** A caption as a finding quotes it. The rules in Cypher do the same. */
  public static String named(String title) {
    return "“" + caption(title) + "”";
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

  /** Encodes all that is not plainly safe in a URL or a header. */
  public static String percentEncoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
  }

  /** A cell as headers, relations and marks are compared. */
  public static String word(String cell) {
    String lower = cell.toLowerCase(Locale.ROOT);
    return cell.length() <= 1
        ? lower
        : StringUtils.normalizeSpace(BETWEEN_WORDS.matcher(lower).replaceAll(" "));
  }
}
