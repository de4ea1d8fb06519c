package dev.stemma.support;

import dev.stemma.model.Ref;
import dev.stemma.topology.OriginGroups;
import dev.stemma.topology.SetCover;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * How far some members fall short of being separate lines of support, in one {@link OriginGraph}.
 */
public final class SeparateLines {
  private static final PageRequest LISTED = PageRequest.first(1000);

  private final OriginSets origins;
  private final OriginGraph originGraph;
  private final List<Members.Member> members;
  private final OriginGroups groups;
  private final SetCover cover;

  public SeparateLines(OriginSets origins, List<Members.Member> members) {
    this.origins = origins;
    this.members = members;
    originGraph = origins.originGraph();
    groups = origins.groups(members);
    cover = SetCover.of(groups.memberSets());
  }

  public OriginSets origins() {
    return origins;
  }

  List<Members.Member> members() {
    return members;
  }

  /** The largest first. */
  public List<OriginGroups.Group> groups() {
    return groups.groups();
  }

  /** The members that share an origin with another. */
  public List<Members.Member> grouped() {
    return membersAt(groups.grouped());
  }

  public List<Members.Member> membersAt(RoaringBitmap positions) {
    return positions.stream().mapToObj(members::get).toList();
  }

  /** The fewest origins that touch every member. One that shares nothing needs its own. */
  int atMost() {
    return cover.sets().size() + members.size() - groups.grouped().getCardinality();
  }

  /** The groups whose origins are among the {@link #atMost}. */
  Stream<OriginGroups.Group> covering() {
    return cover.sets().stream().sorted().map(groups()::get);
  }

  boolean isExact() {
    return cover.exact();
  }

  OptionalInt soleSource() {
    return originGraph.soleSource(originGraph.unitsOf(members));
  }

  /** The unit of the one origin by which a group goes. */
  public int originOf(OriginGroups.Group group) {
    return origins.unitOf(origins.bestKnown(group.origins()));
  }

  /** The nearest unit that all of a group's members rest on alone, if there is one. */
  OptionalInt meetingOf(OriginGroups.Group group) {
    return originGraph.dominators().nearestToAll(originGraph.unitsOf(membersAt(group.members())));
  }

  @Nullable Ref soleSourceRef() {
    OptionalInt source = soleSource();
    return source.isEmpty() ? null : originGraph.first(source.getAsInt()).ref();
  }

  /** Whether the same members share origins, and rest on the same one source or on none. */
  boolean saysTheSameAs(SeparateLines recorded) {
    if (equals(recorded)) {
      return true;
    }
    Ref source = recorded.soleSourceRef();
    return groups.memberSets().equals(recorded.groups.memberSets())
        && soleSource()
            .equals(
                source == null ? OptionalInt.empty() : OptionalInt.of(originGraph.unitOf(source)));
  }

  /** The first of the {@link #atMost} origins. */
  List<Ref> cover() {
    RoaringBitmap alone = RoaringBitmap.flip(groups.grouped(), 0L, members.size());
    int[] chosen =
        Stream.concat(
                cover.sets().stream().map(group -> groups().get(group).origins()),
                membersAt(alone).stream().map(origins::of))
            .mapToInt(origins::bestKnown)
            .toArray();
    return listed(origins.firstRefs(RoaringBitmap.bitmapOfUnordered(chosen)));
  }

  SharedOrigins.Cut cut() {
    int[] cut = originGraph.cut(originGraph.unitsOf(members));
    return new SharedOrigins.Cut(
        cut.length,
        listed(
            IntStream.of(cut).mapToObj(unit -> originGraph.first(unit).ref()).sorted().toList()));
  }

  SharedOrigins.Group describe(OriginGroups.Group group) {
    List<Ref> shared = origins.refs(group.origins());
    RoaringBitmap loops =
        RoaringBitmap.bitmapOf(
            group.origins().stream()
                .filter(each -> originGraph.isLoop(origins.unitOf(each)))
                .toArray());
    return new SharedOrigins.Group(
        listed(shared),
        shared.size(),
        Members.refs(membersAt(group.members())),
        origins.firstRefs(loops),
        loops.getCardinality() == group.origins().getCardinality());
  }

  List<SharedOrigins.Group> describeGroups() {
    return groups().stream().map(this::describe).toList();
  }

  private static List<Ref> listed(List<Ref> all) {
    return Page.of(all, LISTED).items();
  }
}
