package dev.stemma.support;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.stemma.model.Ref;
import dev.stemma.util.English;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Why some members are a group, same-origin decisions included.
 *
 * @param origin where the paths end: the origin nearest to {@code meetsAt}. It has several refs if
 *     a user has called them one
 * @param meetsAt the nearest record that all the members lead to
 * @param paths for the first members of the group; {@code group.members} names them all
 * @param sameAs for a record on a path, all that were decided to be the same, itself included
 */
public record GroupPaths(
    SharedOrigins.Group group,
    List<Origin> origin,
    Ref meetsAt,
    List<Trail> paths,
    @JsonIgnore Function<Ref, List<Ref>> sameAs) {
  /** In plain words. {@code shown} gives the ref to show for each. */
  public String sentence(UnaryOperator<Ref> shown) {
    String origins =
        origin.stream()
            .map(
                each ->
                    group.loops().contains(each.ref())
                        ? "a loop through " + shown.apply(each.ref()).id()
                        : shown.apply(each.ref()).id() + " (" + each.sort().replace('_', ' ') + ")")
            .collect(joining(" and "));
    boolean meetsEarlier = origin.stream().noneMatch(each -> each.ref().equals(meetsAt));
    return English.count(group.members().size(), "record")
        + " trace back to "
        + origins
        + (origin.size() > 1 ? ", decided to be one origin" : "")
        + (meetsEarlier ? ", and first meet at " + shown.apply(meetsAt).id() : "")
        + (group.onlyLoops() ? ", with no origin outside the loop." : ".");
  }

  /** {@code sort} is the record's kind, or for evidence its own, such as {@code self_report}. */
  public record Origin(Ref ref, String sort) {}

  /**
   * A member's shortest path to the meeting, and on from there to the origin.
   *
   * @param steps the records along it, both ends included. A long one lacks its middle
   * @param length how many records the whole path has
   * @param derivesFrom the nearest other member that this one derives from
   * @param whole all the steps, with records that are one under the name of their first
   */
  public record Trail(
      Ref member,
      List<Ref> steps,
      int length,
      @Nullable Ref derivesFrom,
      @JsonIgnore List<Ref> whole) {
    /** How many records are kept at each end of a long path. */
    static final int ENDS = 50;

    /** The path as text, with no more than {@code ends} records at each end. */
    public String describe(int ends, Function<Ref, String> names) {
      List<String> ids =
          steps.stream()
              .map(step -> step.label() == null ? names.apply(step) : step.label())
              .toList();
      return length <= 2 * ends + 1
          ? String.join(" → ", ids)
          : String.join(" → ", ids.subList(0, ends))
              + " → ("
              + English.number(length - 2L * ends)
              + " more) → "
              + String.join(" → ", ids.subList(ids.size() - ends, ids.size()));
    }
  }
}
