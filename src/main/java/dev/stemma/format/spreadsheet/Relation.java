package dev.stemma.format.spreadsheet;

import dev.stemma.model.Bearing;
import dev.stemma.model.LinkType;
import dev.stemma.util.TextUtils;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a word in a link list means.
 *
 * @param reversed whether the link leads from the row's {@code to} to its {@code from}
 */
record Relation(String verb, LinkType type, @Nullable Bearing bearing, boolean reversed) {
  static final Relation INCLUDES = derivation("includes");
  static final Relation SUPPORTED_BY =
      new Relation("supported by", LinkType.ASSESSES, Bearing.SUPPORTS, false);

  private static final Map<String, Relation> BY_WORD = new LinkedHashMap<>();

  static {
    Stream.of(
            "derived from",
            "based on",
            "cites",
            "quotes",
            "copies",
            "summarises",
            "summarizes",
            "reports")
        .forEach(word -> BY_WORD.put(word, derivation(word)));
    BY_WORD.put("supported by", SUPPORTED_BY);
    BY_WORD.put(
        "contradicted by",
        new Relation("contradicted by", LinkType.ASSESSES, Bearing.CONTRADICTS, false));
    BY_WORD.put(
        "supports", new Relation("supported by", LinkType.ASSESSES, Bearing.SUPPORTS, true));
    BY_WORD.put(
        "contradicts",
        new Relation("contradicted by", LinkType.ASSESSES, Bearing.CONTRADICTS, true));
    Stream.of("mentions", "related to")
        .forEach(word -> BY_WORD.put(word, new Relation(word, LinkType.REFERS_TO, null, false)));
  }

  private static Relation derivation(String verb) {
    return new Relation(verb, LinkType.DERIVED_FROM, null, false);
  }

  static Optional<Relation> of(String word) {
    return Optional.ofNullable(BY_WORD.get(word.isEmpty() ? "derived from" : word));
  }

  static String advice(String word) {
    return TextUtils.closest(word, BY_WORD.keySet())
            .map(meant -> "Did you mean `" + meant + "`? ")
            .orElse("")
        + "The words are: "
        + String.join(", ", BY_WORD.keySet())
        + ". An empty cell means derived from.";
  }
}
