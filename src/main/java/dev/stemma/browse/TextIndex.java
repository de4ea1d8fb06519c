package dev.stemma.browse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds which of many short texts contain another. The texts are joined in blocks, and each block
 * has a Bloom filter of its three-letter sequences, so that a search reads few blocks in vain.
 */
final class TextIndex {
  private static final int BLOCK = 32;
  private static final int FILTER_BITS = 1 << 12;
  private static final char SEPARATOR = '\0';
  private static final Pattern MARKS = Pattern.compile("\\p{M}");

  private final List<Block> blocks = new ArrayList<>();

  private record Block(String texts, BitSet trigrams) {}

  /** The texts must have been {@linkplain #folded folded}. */
  TextIndex(List<String> texts) {
    for (int start = 0; start < texts.size(); start += BLOCK) {
      String joined =
          StringUtils.join(texts.subList(start, Math.min(texts.size(), start + BLOCK)), SEPARATOR)
              + SEPARATOR;
      var trigrams = new BitSet(FILTER_BITS);
      trigramsOf(joined).forEach(trigrams::set);
      blocks.add(new Block(joined, trigrams));
    }
  }

  /** Without case and accents. */
  static String folded(String text) {
    String lower = text.toLowerCase(Locale.ROOT).replace(SEPARATOR, ' ');
    return StringUtils.isAsciiPrintable(lower)
        ? lower
        : MARKS
            .matcher(Normalizer.normalize(lower, Normalizer.Form.NFD))
            .replaceAll("")
            .replace('ς', 'σ');
  }

  /** The numbers of the texts that contain this one, in order. */
  IntStream containing(String text) {
    String wanted = folded(text);
    int[] trigrams = trigramsOf(wanted).toArray();
    IntStream.Builder found = IntStream.builder();
    for (int i = 0; i < blocks.size(); i++) {
      if (hasAll(blocks.get(i).trigrams(), trigrams)) {
        search(blocks.get(i).texts(), wanted, i * BLOCK, found);
      }
    }
    return found.build();
  }

  private static boolean hasAll(BitSet filter, int[] trigrams) {
    for (int trigram : trigrams) {
      if (!filter.get(trigram)) {
        return false;
      }
    }
    return true;
  }

  private static void search(String texts, String wanted, int first, IntConsumer found) {
    int hit = texts.indexOf(wanted);
    for (int start = 0, number = first; hit >= 0 && start < texts.length(); number++) {
      start = texts.indexOf(SEPARATOR, start) + 1;
      if (hit < start) {
        found.accept(number);
        hit = texts.indexOf(wanted, start);
      }
    }
  }

  private static IntStream trigramsOf(String text) {
    return IntStream.range(2, text.length())
        .map(i -> bitOf(text.charAt(i - 2) * 961 + text.charAt(i - 1) * 31 + text.charAt(i)));
  }

  /** Fibonacci hashing, which spreads neighbouring values. */
  private static int bitOf(int trigram) {
    return ((trigram * 0x9E3779B1) >>> 16) % FILTER_BITS;
  }
}
