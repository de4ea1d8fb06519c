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

  private SearchText() {}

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
}
