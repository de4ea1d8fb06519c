package dev.stemma.origins;

import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Window;
import dev.stemma.topology.OriginIndex;
import dev.stemma.topology.Sharing;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** The origins of some members of an ancestry. Origins go by number until {@link #named}. */
final class Tracing {
  private static final int ORIGINS_SHOWN = 1000;

  private final Ancestry ancestry;
  private final OriginIndex index;
  private final RoaringBitmap sources;
  private final RoaringBitmap loops;

  Tracing(Ancestry ancestry, OriginIndex index) {
    this.ancestry = ancestry;
    this.index = index;
    sources = originsWithANodeThat(ancestry::isSource);
    // Origins that a user has called one are a component too, but derive from nothing.
    loops = originsWithANodeThat(node -> !ancestry.isRoot(node));
  }

  private RoaringBitmap originsWithANodeThat(IntPredicate test) {
    return RoaringBitmap.bitmapOf(
        IntStream.range(0, index.count())
            .filter(origin -> IntStream.of(index.nodesOf(origin)).anyMatch(test))
            .toArray());
  }

  Ancestry ancestry() {
    return ancestry;
  }

  int originCount() {
    return index.count();
  }

  /** The bitmap is shared and must not be changed. */
  RoaringBitmap originsOf(Ref member) {
    return index.originsOf(ancestry.numberOf(member));
  }

  RoaringBitmap originsOfAny(List<Ref> members) {
    return RoaringBitmap.or(members.stream().map(this::originsOf).iterator());
  }

  int[] nodesOf(int origin) {
    return index.nodesOf(origin);
  }

  /** Which origin a node is, or is part of, if any. */
  OptionalInt originAt(int node) {
    return index.originAt(node);
  }

  Sharing sharing(List<Ref> members) {
    return Sharing.among(members.stream().map(this::originsOf).toList());
  }

  /**
   * In order. A loop goes by the name of its first record, and origins called one by all theirs.
   */
  List<Ref> named(RoaringBitmap origins) {
    return origins.stream()
        .boxed()
        .flatMap(
            origin ->
                IntStream.of(index.nodesOf(origin))
                    .mapToObj(ancestry::ref)
                    .sorted()
                    .limit(loops.contains(origin) ? 1 : Long.MAX_VALUE))
        .sorted()
        .toList();
  }

  /** The same, with one name for each origin. */
  List<Ref> namedOnce(RoaringBitmap origins) {
    return origins.stream()
        .mapToObj(origin -> named(RoaringBitmap.bitmapOf(origin)).get(0))
        .sorted()
        .toList();
  }

  /** The origins beyond which nothing lies, and the loops. */
  RoaringBitmap ends() {
    RoaringBitmap passing =
        RoaringBitmap.bitmapOf(
            IntStream.range(0, index.count())
                .filter(
                    origin ->
                        IntStream.of(index.nodesOf(origin))
                            .flatMap(ancestry.links()::targets)
                            .anyMatch(target -> index.originAt(target).orElse(-1) != origin))
                .toArray());
    return RoaringBitmap.flip(RoaringBitmap.andNot(passing, loops), 0L, index.count());
  }

  List<SharedOrigins.Group> groups(List<Ref> members, Sharing sharing) {
    return sharing.groups().stream().map(group -> group(members, group)).toList();
  }

  SharedOrigins.Group group(List<Ref> members, Sharing.Group group) {
    List<Ref> origins = named(group.origins());
    return new SharedOrigins.Group(
        Page.of(origins, Window.first(ORIGINS_SHOWN)).items(),
        origins.size(),
        group.members().stream().mapToObj(members::get).toList(),
        named(RoaringBitmap.and(group.origins(), loops)),
        loops.contains(group.origins()));
  }

  /** How many of the members lead to no outside source. */
  int withoutSource(List<Ref> members) {
    return (int)
        members.stream()
            .filter(member -> !RoaringBitmap.intersects(originsOf(member), sources))
            .count();
  }
}
