package dev.stemma.support;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.stemma.model.Bearing;
import dev.stemma.model.Ref;
import dev.stemma.topology.OriginGroups;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Works out one record's {@link SupportRoutes}. */
final class RouteFinder {
  private final List<RecordAnalysis.Explained> sides;
  private final RecordAnalysis.Sections sections;
  private final OriginSets origins;
  private final OriginGraph originGraph;
  private final SupportGraph graph;

  /** For the unit of each source, all units that lead to it. */
  private final Map<Integer, RoaringBitmap> sources = new LinkedHashMap<>();

  private final Map<Integer, Integer> meetings = new HashMap<>();
  private final Map<Integer, Integer> originsBeyond = new HashMap<>();

  private final Map<Integer, OptionalInt> numbers = new HashMap<>();

  /**
   * Members that go the same way come to the same sources, and either all have other origins or
   * none has.
   */
  private record Way(List<Boolean> comesTo, boolean isOwnOrigin, boolean hasOthers)
      implements Comparable<Way> {
    @Override
    public int compareTo(Way other) {
      return key().compareTo(other.key());
    }

    /** Those that come to the first source come first, and those that come to none last. */
    private String key() {
      return comesTo.stream().map(yes -> yes ? "a" : "b").collect(joining())
          + isOwnOrigin
          + hasOthers;
    }
  }

  private record Grouped(
      RecordAnalysis.Explained side, List<Members.Member> members, boolean alike) {}

  RouteFinder(List<RecordAnalysis.Explained> sides, RecordAnalysis.Sections sections) {
    this.sides = sides;
    this.sections = sections;
    origins = sides.get(0).lines().origins();
    originGraph = origins.originGraph();
    graph = originGraph.graph();
  }

  SupportRoutes find(int mostRows, int mostShared) {
    chooseShared(mostShared);
    List<Members.Member> members =
        sides.stream().flatMap(side -> side.lines().members().stream()).distinct().toList();
    List<Grouped> rows = rows(mostRows);
    // A record with one origin of its own shows it, so that the last column has an entry for each
    // line.
    rows.stream()
        .filter(row -> row.members().size() == 1)
        .map(row -> row.members().get(0))
        .filter(
            member ->
                !wayOf(member).comesTo().contains(true)
                    && !isOwnOrigin(member)
                    && origins.of(member).getCardinality() == 1)
        .toList()
        .forEach(member -> add(origins.unitOf(origins.of(member).first())));
    return new SupportRoutes(
        sources.keySet().stream().map(unit -> describe(unit, members)).toList(),
        rows.stream().map(this::describe).toList(),
        originGraph.behind(originGraph.unitsOf(members)).stream().map(originGraph::sizeOf).sum(),
        (int)
            sides.stream()
                .filter(side -> side.lines().soleSource().isEmpty())
                .flatMap(side -> side.lines().groups().stream())
                .filter(group -> !isListed(group))
                .count(),
        Math.max(0, sections.members() - members.size()));
  }

  private void chooseShared(int most) {
    for (RecordAnalysis.Explained side : sides) {
      SeparateLines lines = side.lines();
      OptionalInt sole = lines.soleSource();
      if (sole.isEmpty()) {
        lines.groups().stream()
            .limit(Sentences.GROUPS_NAMED)
            .filter(group -> side.equals(sides.get(0)) || sources.size() < most)
            .forEach(group -> add(lines, group, lines.originOf(group)));
      } else if (!lines.groups().isEmpty()) {
        add(lines, lines.groups().get(0), sole.getAsInt());
      } else if (originGraph.isLoop(sole.getAsInt())
          || sole.getAsInt() != originGraph.unitOf(lines.members().get(0).node())) {
        add(sole.getAsInt());
        if (!originGraph.isOrigin(sole.getAsInt())) {
          originsBeyond.putIfAbsent(
              sole.getAsInt(), origins.unitOf(origins.bestKnown(origins.ofAny(lines.members()))));
        }
      }
    }
    sections
        .sharingBeyondTheSupport()
        .ifPresent(lines -> add(lines.originOf(lines.groups().get(0))));
    if (sides.size() > 1 && sources.size() < most) {
      RoaringBitmap both =
          RoaringBitmap.and(
              origins.ofAny(sides.get(0).lines().members()),
              origins.ofAny(sides.get(1).lines().members()));
      if (!both.isEmpty()) {
        add(origins.unitOf(origins.bestKnown(both)));
      }
    }
    for (RecordAnalysis.Explained side : sides) {
      SeparateLines lines = side.lines();
      for (OriginGroups.Group group :
          Stream.concat(lines.covering(), lines.groups().stream())
              .limit(lines.soleSource().isEmpty() ? 2L * most : 0)
              .toList()) {
        if (sources.size() < most && !isListed(group)) {
          add(lines, group, lines.originOf(group));
        }
      }
    }
  }

  private boolean isListed(OriginGroups.Group group) {
    return sources.keySet().stream()
        .anyMatch(unit -> numberOf(unit).stream().anyMatch(group.origins()::contains));
  }

  /** An origin's number in the sets of origins. */
  private OptionalInt numberOf(int unit) {
    return numbers.computeIfAbsent(
        unit, key -> origins.where(other -> other == unit).stream().findFirst());
  }

  private void add(SeparateLines lines, OriginGroups.Group group, int unit) {
    lines.meetingOf(group).stream()
        .filter(meeting -> meeting != unit && !sources.containsKey(unit))
        .forEach(meeting -> meetings.put(unit, meeting));
    if (!originGraph.isOrigin(unit)) {
      originsBeyond.putIfAbsent(unit, lines.originOf(group));
    }
    add(unit);
  }

  private void add(int unit) {
    sources.computeIfAbsent(unit, originGraph::restingOn);
  }

  private List<Grouped> rows(int most) {
    int members = sides.stream().mapToInt(side -> side.lines().members().size()).sum();
    // The other side keeps a third of the rows, or what it needs of them.
    int forSecond =
        sides.size() < 2
            ? 0
            : Math.min(
                sides.get(1).lines().members().size(),
                Math.max(Math.max(1, most / 3), most - sides.get(0).lines().members().size()));
    return IntStream.range(0, sides.size())
        .boxed()
        .flatMap(
            i ->
                rowsOf(
                    sides.get(i),
                    members <= most ? most : i == 0 ? Math.max(1, most - forSecond) : forSecond))
        .toList();
  }

  private Stream<Grouped> rowsOf(RecordAnalysis.Explained side, int most) {
    Collection<List<Members.Member>> ways =
        side.lines().members().stream().collect(groupingBy(this::wayOf)).entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(Map.Entry::getValue)
            .toList();
    if (side.lines().members().size() <= most) {
      return ways.stream()
          .flatMap(List::stream)
          .map(member -> new Grouped(side, List.of(member), true));
    }
    Set<Members.Member> firstOfLargest =
        ways.stream()
            .sorted(Comparator.comparingInt(way -> -way.size()))
            .limit(ways.size() <= most ? most : most - 1L)
            .map(way -> way.get(0))
            .collect(toSet());
    List<Members.Member> rest =
        ways.stream()
            .filter(way -> !firstOfLargest.contains(way.get(0)))
            .flatMap(List::stream)
            .toList();
    return Stream.concat(
        ways.stream()
            .filter(way -> firstOfLargest.contains(way.get(0)))
            .map(way -> new Grouped(side, way, true)),
        rest.isEmpty() ? Stream.empty() : Stream.of(new Grouped(side, rest, false)));
  }

  private Way wayOf(Members.Member member) {
    int unit = originGraph.unitOf(member.node());
    List<Boolean> comesTo =
        sources.values().stream().map(leading -> leading.contains(unit)).toList();
    return new Way(
        comesTo,
        isOwnOrigin(member),
        origins.of(member).getCardinality() > Collections.frequency(comesTo, true)
            && originsBeyond.keySet().stream()
                .noneMatch(sole -> requireNonNull(sources.get(sole)).contains(unit)));
  }

  private boolean isOwnOrigin(Members.Member member) {
    int unit = originGraph.unitOf(member.node());
    return originGraph.isOrigin(unit) && !originGraph.isLoop(unit);
  }

  private SupportRoutes.Source describe(int unit, List<Members.Member> members) {
    Function<Map<Integer, Integer>, @Nullable Ref> in =
        units ->
            Optional.ofNullable(units.get(unit))
                .map(other -> originGraph.first(other).ref())
                .orElse(null);
    return new SupportRoutes.Source(
        originGraph.refsOf(unit),
        reaching(members, unit).size(),
        sides.size() < 2 ? 0 : reaching(sides.get(1).lines().members(), unit).size(),
        originGraph.isLoop(unit) ? originGraph.sizeOf(unit) : 0,
        sides.get(0).shared().bearing() == Bearing.SUPPORTS
            && sides.get(0).lines().soleSource().equals(OptionalInt.of(unit)),
        in.apply(meetings),
        in.apply(originsBeyond));
  }

  private List<Members.Member> reaching(List<Members.Member> members, int source) {
    RoaringBitmap leading = requireNonNull(sources.get(source));
    return members.stream()
        .filter(member -> leading.contains(originGraph.unitOf(member.node())))
        .toList();
  }

  private SupportRoutes.Row describe(Grouped row) {
    Map<Integer, SupportRoutes.Route> routes = new TreeMap<>();
    RoaringBitmap others = origins.ofAny(row.members()).clone();
    int position = 0;
    for (Map.Entry<Integer, RoaringBitmap> source : sources.entrySet()) {
      int end = source.getKey();
      List<Members.Member> coming = reaching(row.members(), end);
      if (!coming.isEmpty()) {
        routes.put(position, measure(coming, unit -> unit == end, source.getValue()::contains));
      }
      numberOf(end).ifPresent(others::remove);
      if (row.side().lines().soleSource().equals(OptionalInt.of(end))) {
        others.clear();
      }
      position++;
    }
    List<Members.Member> derived =
        row.members().stream().filter(member -> !isOwnOrigin(member)).toList();
    return new SupportRoutes.Row(
        row.side().shared(),
        Members.refs(row.members()),
        row.alike(),
        routes,
        others.getCardinality(),
        others.isEmpty() || derived.isEmpty()
            ? null
            : measure(row.members(), originGraph::isOrigin, unit -> true));
  }

  /** Both tests are of units. */
  private SupportRoutes.Route measure(
      List<Members.Member> from, IntPredicate isEnd, IntPredicate isOnTheWay) {
    var walked = new BitSet();
    var between = new BitSet();
    int shortest = -1;
    int[] level =
        from.stream().mapToInt(member -> originGraph.standsFor(member.node())).distinct().toArray();
    IntStream.of(level).forEach(walked::set);
    for (int steps = 0; level.length > 0; steps++) {
      IntStream.Builder next = IntStream.builder();
      for (int node : level) {
        if (isEnd.test(originGraph.unitOf(node))) {
          shortest = shortest < 0 ? steps : shortest;
          continue;
        }
        for (int i = 0; i < originGraph.links().degree(node); i++) {
          int target = originGraph.links().target(node, i);
          if (isOnTheWay.test(originGraph.unitOf(target))) {
            between.set(target, !isEnd.test(originGraph.unitOf(target)));
            if (!walked.get(target)) {
              walked.set(target);
              next.add(target);
            }
          }
        }
      }
      level = next.build().toArray();
    }
    Set<String> addedBy =
        graph.addedLinks().stream()
            .filter(
                edge ->
                    walked.get(originGraph.standsFor(edge.from()))
                        && walked.get(originGraph.standsFor(edge.to()))
                        && !isEnd.test(originGraph.unitOf(edge.from())))
            .map(edge -> requireNonNull(edge.added()).by())
            .collect(toCollection(TreeSet::new));
    // A loop may lead a member back to itself.
    between.set(
        originGraph.standsFor(from.get(0).node()),
        from.size() > 1 && between.get(originGraph.standsFor(from.get(0).node())));
    boolean areThere = IntStream.of(originGraph.unitsOf(from)).allMatch(isEnd);
    return new SupportRoutes.Route(
        from.size(), areThere ? 0 : Math.max(1, shortest), between.cardinality(), addedBy);
  }
}
