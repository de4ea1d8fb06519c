package dev.stemma.origins;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a record's members trace back to one origin, as recorded.
 *
 * @param atMost no more members than this are pairwise free of shared origins; not a count of
 *     origins
 * @param withoutSource how many members lead to no outside source, so that sharing could not show
 * @param withDecisions the same with the user's same-origin decisions, if they change anything
 * @param sentence the result in plain words
 */
public record SharedOrigins(
    @Nullable Bearing bearing,
    int members,
    int atMost,
    List<Group> groups,
    int withoutSource,
    List<Hint> hints,
    @Nullable Decided withDecisions,
    String sentence) {
  /**
   * Members, and the origins that every one of them reaches.
   *
   * @param loops those of the origins that stand for a loop
   * @param onlyLoops whether no origin lies outside the loops
   */
  public record Group(
      List<Ref> origins, int originsTotal, List<Ref> members, List<Ref> loops, boolean onlyLoops) {}

  /**
   * Something that members have in common which makes no group: an actor, system, mechanism or
   * payload.
   */
  public record Hint(String kind, String value, List<Ref> members) {}

  /** The bound and the groups, with some origins taken as one. */
  public record Decided(int atMost, List<Group> groups) {}
}
