package dev.stemma.util;

import java.util.List;
import java.util.Locale;

/** How enum constants are spelt, and the one way to read one. */
public final class Enums {
  private Enums() {}

  /** As in {@code not_relevant}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** As in {@code one-line}: an option has hyphens where a value in a file has underscores. */
  public static String option(Enum<?> constant) {
    return word(constant).replace('_', '-');
  }

  /** The constant whose {@code toString} is this word, as it is or in lower case. */
  public static <E> E parse(Class<E> type, String word) {
    List<E> all = List.of(type.getEnumConstants());
    List<String> words =
        all.stream().map(each -> each.toString().toLowerCase(Locale.ROOT)).toList();
    return all.stream()
        .filter(each -> word.equals(each.toString()) || word.equals(words.get(all.indexOf(each))))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.badRequest(
                    UserText.quote(word)
                        + " is not one of the choices. "
                        + Typos.advice(word, words)));
  }
}
