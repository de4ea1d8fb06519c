package dev.stemma.support;

import dev.stemma.model.Kind;
import dev.stemma.util.English;
import java.util.List;
import java.util.stream.Stream;

/** What to call some conclusions, in the words of their format. */
public record Noun(String one, String many) {
  private static final int KINDS_NAMED = 2;

  public static Noun of(Stream<Kind> kinds) {
    List<String> words = kinds.map(Kind::noun).distinct().toList();
    if (words.isEmpty()) {
      return new Noun("conclusion", "conclusions");
    }
    return words.size() > KINDS_NAMED
        ? new Noun("conclusion", words.get(0) + "s and other conclusions")
        : new Noun(String.join(" or ", words), String.join("s and ", words) + "s");
  }

  /** "1 claim", "2,500 claims". */
  public String counted(long count) {
    return English.number(count) + " " + (count == 1 ? one : many);
  }
}
