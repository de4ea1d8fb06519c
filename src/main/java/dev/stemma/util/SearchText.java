package dev.stemma.util;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Text as searches compare it. */
public final class SearchText {
  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  private static final Pattern SPACES = Pattern.compile("\\p{Z}");
  private static final Pattern DASHES = Pattern.compile("\\p{Pd}");

  /** A word is found within a longer one, so a sign that may be part of it can stay. */
  private static final Pattern AROUND_A_WORD =
      Pattern.compile("^[\\p{P}&&[^-_#%&@*/\\\\]]+|[\\p{P}&&[^-_#%&@*/\\\\]]+$");

  private SearchText() {}

  /** Without case and accents, and with spaces, dashes and quotes as a keyboard has them. */
  public static String folded(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (StringUtils.isAsciiPrintable(lower)) {
      return lower;
    }
    String bare = MARKS.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD)).replaceAll("");
    return StringUtils.replaceChars(
        DASHES.matcher(SPACES.matcher(bare).replaceAll(" ")).replaceAll("-"),
        "ς‘’ʼ´′“”„",
        "σ'''''\"\"\"");
  }

  /** The different words of a search, without the punctuation around them, the longest first. */
  public static List<String> foldedWords(String text) {
    return Stream.of(StringUtils.split(folded(text)))
        .map(word -> StringUtils.defaultIfEmpty(AROUND_A_WORD.matcher(word).replaceAll(""), word))
        .distinct()
        .sorted(Comparator.comparingInt(word -> -word.length()))
        .toList();
  }
}
