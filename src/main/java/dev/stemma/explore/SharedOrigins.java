package dev.stemma.explore;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.model.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a record's members trace back to one origin.
 *
 * @param atMost no more members than this are pairwise free of shared origins; not a count of
 *     origins
 * @param withoutSource how many members lead to no outside source, so that sharing could not show
 */
public record SharedOrigins(
    @Nullable Bearing bearing, int members, int atMost, List<Group> groups, int withoutSource) {
  /**
   * Members, and the origins that every one of them reaches.
   *
   * @param loops those of the origins that stand for a loop
   * @param onlyLoops whether no origin lies outside the loops
   */
  public record Group(
      List<Ref> origins, int originsTotal, List<Ref> members, List<Ref> loops, boolean onlyLoops) {}

  /** The result in plain words. It never speaks of independence: only sharing can be recorded. */
  @JsonProperty
  public String sentence() {
    String noun =
        (bearing == Bearing.SUPPORTS
                ? "supporting "
                : bearing == Bearing.CONTRADICTS ? "contradicting " : "")
            + "record";
    if (members < 2) {
      return "There is "
          + (members == 0 ? "no " : "only one ")
          + noun
          + ", so there is nothing to share.";
    }
    if (groups.isEmpty()) {
      return "No shared source is recorded among these " + Words.count(members, noun) + ".";
    }
    return "These %s count as at most %s%s."
        .formatted(
            Words.count(members, noun),
            Words.count(atMost, atMost == 1 ? "line" : "separate line"),
            bearing == Bearing.SUPPORTS ? " of support" : "");
  }
}
