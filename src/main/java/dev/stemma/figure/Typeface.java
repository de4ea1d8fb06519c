package dev.stemma.figure;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.BreakIterator;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Measures and wraps text without the machine's fonts, so that a figure is laid out alike
 * everywhere. It goes by Liberation Sans, which comes with PDFBox and has the widths of Arial and
 * Helvetica.
 */
final class Typeface {
  static final String FAMILIES = "Liberation Sans, Arial, Helvetica, sans-serif";
  static final double SIZE = 12;
  static final double LINE_HEIGHT = 14;

  /** From the top of a line to its baseline. */
  static final double ASCENT = 11;

  /** Bold letters are wider by up to this much. */
  private static final double BOLD = 1.09;

  /** In ems. Generous, since it is not known which font will stand in. */
  private static final double UNKNOWN_LETTER = 0.65;

  private static final String ELLIPSIS = "…";

  /** In ems, by code point. Zero for what the font lacks. */
  private static final float[] WIDTHS = Uncheck.get(Typeface::readWidths);

  private Typeface() {}

  static InputStream fontFile() {
    return requireNonNull(
        PDDocument.class.getResourceAsStream(
            "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
  }

  private static float[] readWidths() throws IOException {
    try (InputStream file = fontFile();
        TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(file))) {
      CmapLookup glyphs = font.getUnicodeCmapLookup();
      float[] widths = new float[Character.MIN_SURROGATE];
      for (int letter = 0; letter < widths.length; letter++) {
        int glyph = glyphs.getGlyphId(letter);
        widths[letter] =
            glyph == 0 ? 0 : (float) font.getAdvanceWidth(glyph) / font.getUnitsPerEm();
      }
      return widths;
    }
  }

  static boolean has(int letter) {
    return letter < WIDTHS.length && WIDTHS[letter] > 0;
  }

  static double width(String text, boolean bold) {
    return text.codePoints().mapToDouble(letter -> width(letter, bold)).sum();
  }

  private static double width(int letter, boolean bold) {
    if (has(letter)) {
      return WIDTHS[letter] * SIZE * (bold ? BOLD : 1);
    }
    if (Character.getType(letter) == Character.NON_SPACING_MARK) {
      return 0;
    }
    boolean narrow =
        UCharacter.getIntPropertyValue(letter, UProperty.EAST_ASIAN_WIDTH)
            == UCharacter.EastAsianWidth.NEUTRAL;
    return SIZE * (narrow ? UNKNOWN_LETTER : 1) * (bold ? BOLD : 1);
  }

  /**
   * Breaks between words where it can. If there are more lines than {@code most}, the last ends in
   * an ellipsis.
   */
  static List<String> wrap(String text, boolean bold, double room, int most) {
    List<String> lines = new ArrayList<>();
    String rest = UserText.printable(StringUtils.normalizeSpace(text));
    while (!rest.isEmpty() && lines.size() < most) {
      int end = fitting(rest, bold, room);
      if (end < rest.length() && lines.size() == most - 1) {
        lines.add(
            rest.substring(0, fitting(rest, bold, room - width(ELLIPSIS, bold))).strip()
                + ELLIPSIS);
      } else {
        end = end == rest.length() ? end : breakBefore(rest, end);
        lines.add(rest.substring(0, end).strip());
        rest = rest.substring(end).strip();
      }
    }
    return lines;
  }

  /** The length of the longest start that fits, and of one letter at least. */
  private static int fitting(String text, boolean bold, double room) {
    int end = 0;
    double used = 0;
    while (end < text.length()) {
      int letter = text.codePointAt(end);
      used += width(letter, bold);
      if (used > room && end > 0 && letter != ' ') {
        break;
      }
      end += Character.charCount(letter);
    }
    return end;
  }

  private static int breakBefore(String text, int end) {
    var breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    int last = breaks.preceding(end + Character.charCount(text.codePointAt(end)));
    return last > 0 ? last : end;
  }
}
