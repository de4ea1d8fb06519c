package dev.stemma.origins;

import dev.stemma.model.Page;
import dev.stemma.model.Ref;
import dev.stemma.model.Window;
import dev.stemma.topology.Routes;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Finds the paths that show why members are a group. */
final class Explainer {
  private static final int PATHS_SHOWN = 100;

  private final Tracing tracing;
  private final Ancestry ancestry;
  private final Function<Ref, String> sorts;

  Explainer(Tracing tracing, Function<Ref, String> sorts) {
    this.tracing = tracing;
    this.ancestry = tracing.ancestry();
    this.sorts = sorts;
  }

  Page<Why> explain(List<Ref> members, Window window) {
    return Page.of(tracing.sharing(members).groups(), window)
        .map(group -> explain(tracing.group(members, group)));
  }

  private Why explain(SharedOrigins.Group group) {
    Routes routes = ancestry.routes();
    List<Integer> members = group.members().stream().map(ancestry::numberOf).toList();
    int meeting = routes.meetingOf(members);
    // All members reach the meeting, so whatever origin lies beyond it is one of the group's.
    int origin =
        routes
            .outwardFrom(List.of(meeting))
            .flatMap(node -> tracing.originAt(node).stream())
            .findFirst()
            .orElseThrow();
    IntFunction<int[]> paths = routes.pathsTo(tracing.nodesOf(origin));
    Set<Integer> inGroup = Set.copyOf(members);
    return new Why(
        group,
        tracing.named(RoaringBitmap.bitmapOf(origin)).stream()
            .map(ref -> new Why.Origin(ref, sorts.apply(ref)))
            .toList(),
        ancestry.ref(meeting),
        group.members().stream()
            .limit(PATHS_SHOWN)
            .map(member -> trail(member, paths.apply(ancestry.numberOf(member)), inGroup))
            .toList());
  }

  private Why.Trail trail(Ref offered, int[] path, Set<Integer> inGroup) {
    int member = ancestry.numberOf(offered);
    // An entry is a step of its own, before the record that it names.
    List<Ref> entry = offered.label() == null ? List.of() : List.of(offered);
    int length = entry.size() + path.length;
    List<Ref> steps =
        IntStream.range(0, length)
            .filter(i -> i < Why.Trail.ENDS || i >= length - Why.Trail.ENDS)
            .mapToObj(i -> i < entry.size() ? offered : ancestry.ref(path[i - entry.size()]))
            .toList();

    // A root that is linked to another was only called the same, and does not derive from it.
    Ref derivesFrom =
        ancestry.isRoot(member)
            ? null
            : ancestry
                .routes()
                .outwardFrom(List.of(member))
                .filter(node -> node != member && inGroup.contains(node))
                .mapToObj(ancestry::ref)
                .findFirst()
                .orElse(null);
    return new Why.Trail(offered, steps, length, derivesFrom);
  }
}
