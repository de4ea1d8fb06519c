package dev.stemma.format.capabilitylab;

import com.ibm.icu.text.FilteredNormalizer2;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import dev.stemma.format.json.InvalidValueException;

/** Normalises free text exactly as the reference implementation does under Python 3.11. */
final class Text {
  /**
   * Python 3.11 knows Unicode 14. The JDK's own normaliser follows whichever version that JDK has,
   * which would make canonical bytes, and so content hashes, differ between JDKs.
   */
  private static final class Unicode14 {
    static final Normalizer2 NFC =
        new FilteredNormalizer2(
            Normalizer2.getNFCInstance(), new UnicodeSet("[:age=14.0:]").freeze());
  }

  private Text() {}

  /** NFC, then {@link #trim}; something must be left. */
  static String normalise(String text) throws InvalidValueException {
    return nonEmpty(trim(isAscii(text) ? text : Unicode14.NFC.normalize(text)));
  }

  static String nonEmpty(String text) throws InvalidValueException {
    if (text.isEmpty()) {
      throw new InvalidValueException(
          "This text is empty or only white space. Write something, or null where the field is"
              + " optional.");
    }
    return text;
  }

  static String trim(String text) throws InvalidValueException {
    if (!isAscii(text)
        && text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      throw new InvalidValueException(
          "This text holds half of a surrogate pair, which is no character. It may have been cut in"
              + " the middle of an emoji: complete or remove the \\u escape.");
    }
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** Python's idea of white space: Java's, with the no-break spaces and U+0085. */
  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85;
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7f) {
        return false;
      }
    }
    return true;
  }
}
