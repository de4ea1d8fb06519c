package dev.stemma.support;

import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A record's support in a few rows: its members, the sources that they come to, and how far it is
 * from each to each. Every row has a route to every listed source that it reaches, so what is not
 * shown is not so.
 *
 * @param behind how many records lie behind the members, those included
 * @param unlistedGroups how many groups share an origin that is not among the sources
 * @param aside how many members are on neither side, and in no row
 */
public record SupportRoutes(
    List<Source> sources, List<Row> rows, int behind, int unlistedGroups, int aside) {
  /**
   * Where routes end.
   *
   * @param records several if they were decided to be one
   * @param members how many come to it, of which {@code against} contradict while others support
   * @param inLoop how many records it stands for, if it is a loop, and else 0
   * @param isSole whether all the supporting members rest on it alone
   * @param meeting where its members meet, if that is before it
   * @param origin one of its own origins, if it is none itself
   */
  public record Source(
      List<Ref> records,
      int members,
      int against,
      int inLoop,
      boolean isSole,
      @Nullable Ref meeting,
      @Nullable Ref origin) {}

  /**
   * One member, or several.
   *
   * @param side the answer for all members on its side
   * @param alike false for the remainder, whose members go different ways
   * @param otherOrigins how many origins it has that are not among the sources
   * @param toOthers the way to those, or null if its members are those themselves
   */
  public record Row(
      SharedOrigins side,
      List<Ref> members,
      boolean alike,
      Map<Integer, Route> toSources,
      int otherOrigins,
      @Nullable Route toOthers) {}

  /**
   * All paths from a row to one place.
   *
   * @param members how many of the row's have any
   * @param steps of the shortest
   * @param between the records on any of them, without their ends
   * @param addedBy who added links on them
   */
  public record Route(int members, int steps, int between, Set<String> addedBy) {}

  /**
   * Empty if it has no members. The origins that the first side's sentence names are listed,
   * however low the limits.
   */
  public static Optional<SupportRoutes> of(
      RecordAnalysis.Sections sections, int mostRows, int mostShared) {
    List<RecordAnalysis.Explained> bearing =
        sections.sides().stream().filter(side -> side.shared().bearing() != null).toList();
    List<RecordAnalysis.Explained> sides =
        !bearing.isEmpty()
            ? bearing
            : Stream.concat(sections.sides().stream(), Stream.ofNullable(sections.evaluations()))
                .limit(1)
                .toList();
    return Optional.of(sides)
        .filter(some -> !some.isEmpty())
        .map(some -> new RouteFinder(some, sections).find(mostRows, mostShared));
  }
}
