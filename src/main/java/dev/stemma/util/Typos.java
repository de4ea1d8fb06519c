package dev.stemma.util;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a user may have meant. */
public final class Typos {
  private static final int COMPARED_LENGTH = 60;

  private Typos() {}

  /** "Did you mean ...?" if one of the choices is close to what was typed, else all of them. */
  public static String advice(String typed, Collection<String> choices) {
    return closest(typed, choices)
        .map(choice -> "Did you mean `" + choice + "`?")
        .orElseGet(() -> "Use one of: " + String.join(", ", choices) + ".");
  }

  /**
   * The one of some things that has this name. {@code noSuch} begins the error, as in "There is no
   * rule".
   */
  @CanIgnoreReturnValue
  public static <T> T choose(
      String typed,
      Collection<T> things,
      Function<T, String> name,
      Problem.Reason reason,
      String noSuch) {
    return things.stream()
        .filter(each -> name.apply(each).equals(typed))
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    reason,
                    noSuch
                        + " "
                        + UserText.quote(typed)
                        + ". "
                        + advice(typed, things.stream().map(name).toList())));
  }

  /** The choice that {@code typed} is most likely a slip for. */
  public static Optional<String> closest(String typed, Collection<String> choices) {
    String lowered = typed.strip().toLowerCase(Locale.ROOT);
    var distance = new LevenshteinDistance(Math.min(3, Math.max(1, lowered.length() / 3)));
    Function<String, Integer> from =
        choice -> distance.apply(lowered, choice.toLowerCase(Locale.ROOT));
    return choices.stream()
        .filter(choice -> from.apply(choice) >= 0)
        .min(Comparator.comparing(from));
  }

  /** The choice that is most like {@code typed}, however little that is. */
  public static Optional<String> nearest(String typed, Collection<String> choices) {
    String wanted = SearchText.folded(UserText.abbreviate(typed.strip(), COMPARED_LENGTH));
    return choices.stream()
        .map(
            choice ->
                Map.entry(
                    LevenshteinDistance.getDefaultInstance()
                        .apply(
                            wanted,
                            SearchText.folded(UserText.abbreviate(choice, COMPARED_LENGTH))),
                    choice))
        .min(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue);
  }
}
