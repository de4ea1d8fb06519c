package dev.stemma.support;

import dev.stemma.model.Ref;
import dev.stemma.topology.OriginGroups;
import dev.stemma.topology.ShortestPaths;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Finds the paths that show why members are a group. */
final class GroupPathFinder {
  private static final int PATHS_SHOWN = 100;

  private final SeparateLines lines;
  private final OriginGraph originGraph;
  private final SupportGraph graph;

  GroupPathFinder(SeparateLines lines) {
    this.lines = lines;
    originGraph = lines.origins().originGraph();
    graph = originGraph.graph();
  }

  Page<GroupPaths> find(PageRequest pageRequest) {
    return Page.of(lines.groups(), pageRequest).map(this::find);
  }

  private GroupPaths find(OriginGroups.Group group) {
    ShortestPaths paths = originGraph.paths();
    List<Members.Member> members = lines.membersAt(group.members());
    List<Integer> starts =
        members.stream().map(each -> originGraph.standsFor(each.node())).toList();
    int meeting = paths.meetingOf(starts);
    // All members reach the meeting, so whatever origin lies beyond it is one of the group's.
    int origin =
        paths
            .outwardFrom(List.of(meeting))
            .map(originGraph::unitOf)
            .filter(originGraph::isOrigin)
            .findFirst()
            .orElseThrow();
    // By way of the meeting, even where a path could be shorter: a drawing must fork there.
    List<int[]> toMeeting =
        paths.into(
            originGraph.unitOf(meeting), starts.subList(0, Math.min(PATHS_SHOWN, starts.size())));
    // If the meeting is a loop, each goes on from where it entered that.
    List<int[]> onward =
        paths.into(origin, toMeeting.stream().map(path -> path[path.length - 1]).toList());
    Set<Integer> inGroup = Set.copyOf(starts);
    return new GroupPaths(
        lines.describe(group),
        originGraph.refsOf(origin).stream()
            .map(ref -> new GroupPaths.Origin(ref, graph.node(ref).sort()))
            .toList(),
        graph.ref(meeting),
        IntStream.range(0, toMeeting.size())
            .mapToObj(
                i ->
                    trail(
                        members.get(i),
                        ArrayUtils.addAll(toMeeting.get(i), ArrayUtils.remove(onward.get(i), 0)),
                        inGroup))
            .toList(),
        ref -> originGraph.sameAs(ref));
  }

  private GroupPaths.Trail trail(Members.Member member, int[] path, Set<Integer> inGroup) {
    // An entry is a step of its own, before the record that it names.
    List<Ref> whole =
        Stream.concat(
                Stream.of(member.ref()).filter(ref -> ref.label() != null),
                IntStream.of(path).mapToObj(graph::ref))
            .toList();
    int ends = GroupPaths.Trail.ENDS;
    List<Ref> steps =
        IntStream.range(0, whole.size())
            .filter(i -> i < ends || i >= whole.size() - ends)
            .mapToObj(i -> i == 0 ? member.ref() : whole.get(i))
            .toList();
    Ref derivesFrom =
        originGraph
            .paths()
            .outwardFrom(List.of(path[0]))
            .filter(node -> node != path[0] && inGroup.contains(node))
            .mapToObj(graph::ref)
            .findFirst()
            .orElse(null);
    return new GroupPaths.Trail(member.ref(), steps, whole.size(), derivesFrom, whole);
  }
}
