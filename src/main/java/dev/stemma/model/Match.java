package dev.stemma.model;

import dev.stemma.util.SearchText;
import dev.stemma.util.UserText;
import java.util.Optional;

/** Where a word of a search stands in a record's text, with what surrounds it. */
public record Match(String before, String word, String after) {
  private static final int REACH = 70;

  /** The first place of a folded word. */
  public static Optional<Match> in(String text, String word) {
    int at = SearchText.folded(text).indexOf(word);
    if (at < 0) {
      return Optional.empty();
    }
    int start = offsetOf(text, 0, at);
    int end = offsetOf(text, start, word.length());
    String before = text.substring(0, start);
    int surplus = before.codePointCount(0, start) - REACH;
    return Optional.of(
        new Match(
            surplus > 0 ? "…" + before.substring(before.offsetByCodePoints(0, surplus)) : before,
            text.substring(start, end),
            UserText.abbreviate(text.substring(end), REACH)));
  }

  /** Where so many folded characters end. Folding drops accents, and splits some letters. */
  private static int offsetOf(String text, int from, int folded) {
    int offset = from;
    for (int passed = 0;
        offset < text.length();
        offset += Character.charCount(text.codePointAt(offset))) {
      int length = SearchText.folded(Character.toString(text.codePointAt(offset))).length();
      if (passed >= folded && length > 0) {
        break;
      }
      passed += length;
    }
    return offset;
  }
}
