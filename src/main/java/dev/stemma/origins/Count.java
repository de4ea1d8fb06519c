package dev.stemma.origins;

import dev.stemma.model.Bearing;
import dev.stemma.model.Words;
import org.jspecify.annotations.Nullable;

/**
 * How many members there are, and how many separate lines they can be at most.
 *
 * @param atMostWithDecisions the bound once the user's same-origin decisions are applied
 */
public record Count(int members, int atMost, int atMostWithDecisions) {
  /** Two greedy bounds may cross, but taking origins as one can never make more lines. */
  public Count {
    atMostWithDecisions = Math.min(atMost, atMostWithDecisions);
  }

  static String nounFor(@Nullable Bearing bearing) {
    return (bearing == Bearing.SUPPORTS
            ? "supporting "
            : bearing == Bearing.CONTRADICTS ? "contradicting " : "")
        + "record";
  }

  public boolean shares() {
    return atMostWithDecisions < members;
  }

  /** It never speaks of independence: only sharing can be recorded. */
  String sentence(String noun, String ending) {
    if (members < 2) {
      return "There is "
          + (members == 0 ? "no " : "only one ")
          + noun
          + ", so there is nothing to share.";
    }
    String recorded =
        atMost == members
            ? "No shared source is recorded among these " + Words.count(members, noun) + "."
            : "These %s count as at most %s%s."
                .formatted(Words.count(members, noun), lines(atMost), ending);
    return atMostWithDecisions == atMost
        ? recorded
        : recorded
            + " With the same-origin decisions, they count as at most "
            + lines(atMostWithDecisions)
            + ".";
  }

  private static String lines(int count) {
    return Words.count(count, count == 1 ? "line" : "separate line");
  }
}
