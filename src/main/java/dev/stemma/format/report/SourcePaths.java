package dev.stemma.format.report;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the files that a text gives as evidence. */
final class SourcePaths {
  /** A source, and what follows it up to the next one or the end of the sentence. */
  private static final Pattern CITED =
      Pattern.compile("(?m)\\b(SRC-\\d++)(.*?)(?=\\bSRC-\\d|[.!?](?:\\s|$)|$)");

  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}_./-]++");
  private static final Pattern EXTENSION = Pattern.compile("\\.\\p{L}[\\p{L}\\p{N}]*+$");

  private SourcePaths() {}

  /** Each as {@code SRC-1:src/store.rs}. */
  static List<String> in(String text) {
    return CITED
        .matcher(text)
        .results()
        .flatMap(
            cited ->
                TOKEN
                    .matcher(cited.group(2))
                    .results()
                    .map(token -> StringUtils.stripEnd(token.group(), "."))
                    .filter(token -> EXTENSION.matcher(token).find())
                    .map(path -> cited.group(1) + ":" + path))
        .distinct()
        .toList();
  }
}
