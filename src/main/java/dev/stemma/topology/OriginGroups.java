package dev.stemma.topology;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Which of some members share an origin. Members are known by their position in the list given.
 *
 * <p>Each member's origins are a few runs of numbers, so the groups are found as the cliques of an
 * interval graph are: sweep along the numbers, and note who is present wherever a run ends just
 * after one began.
 *
 * @param groups the sets of two or more members that reach one origin, save those that lie within
 *     another; the largest first
 */
public record OriginGroups(int members, List<Group> groups) {
  /** Members, and all the origins that each of them reaches. */
  public record Group(RoaringBitmap members, RoaringBitmap origins) {
    public int size() {
      return members.getCardinality();
    }
  }

  // By content alone, so that the result does not depend on how origins happen to be numbered.
  private static int largestFirst(RoaringBitmap left, RoaringBitmap right) {
    if (left.getCardinality() != right.getCardinality()) {
      return Integer.compare(right.getCardinality(), left.getCardinality());
    }
    RoaringBitmap different = RoaringBitmap.xor(left, right);
    return different.isEmpty() ? 0 : left.contains(different.first()) ? -1 : 1;
  }

  public static OriginGroups among(List<RoaringBitmap> originsOfMembers) {
    return new OriginGroups(
        originsOfMembers.size(),
        originsOfMembers.size() < 2 ? List.of() : maximal(peaks(originsOfMembers)));
  }

  /** Who is in each group, which does not depend on how origins are numbered. */
  public List<RoaringBitmap> memberSets() {
    return groups.stream().map(Group::members).toList();
  }

  /** The members that are in some group. */
  public RoaringBitmap grouped() {
    var grouped = new RoaringBitmap();
    groups.forEach(group -> grouped.or(group.members()));
    return grouped;
  }

  /** Where a run of one member's origins begins, or the first number after it. */
  private record Boundary(long position, boolean begins, int member) {}

  private static List<Group> peaks(List<RoaringBitmap> originsOfMembers) {
    Map<RoaringBitmap, Group> byMembers = new TreeMap<>(OriginGroups::largestFirst);
    var present = new RoaringBitmap();
    Boundary previous = null;
    for (Boundary boundary : boundaries(originsOfMembers)) {
      if (boundary.begins()) {
        present.add(boundary.member());
      } else {
        if (previous != null && previous.begins() && present.getCardinality() > 1) {
          RoaringBitmap members = present.clone();
          members.runOptimize();
          byMembers
              .computeIfAbsent(members, key -> new Group(members, new RoaringBitmap()))
              .origins()
              .add(previous.position(), boundary.position());
        }
        present.remove(boundary.member());
      }
      previous = boundary;
    }
    return List.copyOf(byMembers.values());
  }

  private static List<Boundary> boundaries(List<RoaringBitmap> originsOfMembers) {
    List<Boundary> boundaries = new ArrayList<>();
    IntStream.range(0, originsOfMembers.size())
        .forEach(
            member ->
                ReachIndex.forEachRun(
                    originsOfMembers.get(member),
                    (begin, end) -> {
                      boundaries.add(new Boundary(begin, true, member));
                      boundaries.add(new Boundary(end, false, member));
                    }));
    boundaries.sort(Comparator.comparingLong(Boundary::position).thenComparing(Boundary::begins));
    return boundaries;
  }

  private static List<Group> maximal(List<Group> largestFirst) {
    if (largestFirst.size() < 2) {
      return largestFirst;
    }
    List<Group> kept = new ArrayList<>();
    Map<Integer, List<Group>> keptByMember = new HashMap<>();
    for (Group group : largestFirst) {
      // A group that contains this one has each of its members, so the rarest member will do.
      List<Group> rivals =
          group.members().stream()
              .mapToObj(member -> keptByMember.computeIfAbsent(member, key -> new ArrayList<>()))
              .min(Comparator.comparingInt(List::size))
              .orElseThrow();
      if (rivals.stream().noneMatch(rival -> rival.members().contains(group.members()))) {
        kept.add(group);
        group.members().stream()
            .forEach(member -> requireNonNull(keptByMember.get(member)).add(group));
      }
    }
    return List.copyOf(kept);
  }
}
