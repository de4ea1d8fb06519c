package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Caveat;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of a record's members trace back to one origin, with the edits and the same-origin
 * decisions applied.
 *
 * @param atMost the fewest origins that touch every member. No more members than this are wholly
 *     separate
 * @param exact false if the search for {@code atMost} ended at its budget
 * @param cover the first of those origins
 * @param withoutSource how many members lead to no outside source, so that sharing could not show
 * @param asRecorded the same without them, if any bear on it
 * @param sentence the result in plain words
 */
public record SharedOrigins(
    @Nullable Bearing bearing,
    int members,
    int atMost,
    boolean exact,
    List<Ref> cover,
    Cut cut,
    List<Group> groups,
    int withoutSource,
    List<Hint> hints,
    @Nullable AsRecorded asRecorded,
    String sentence,
    List<Caveat> caveats) {
  /** The fewest records that would have to be wrong for no member to reach an origin. */
  public record Cut(int size, List<Ref> records) {
    /** What the list of its records is to follow. */
    public String introduction() {
      return "For all of them to fall, "
          + English.count(size, "record")
          + " would have to be wrong:";
    }
  }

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

  /** The figures and the groups, going by the files alone. */
  public record AsRecorded(
      int members, int atMost, boolean exact, List<Ref> cover, Cut cut, List<Group> groups) {}
}
