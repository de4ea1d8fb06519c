package dev.stemma.explore;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.format.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.topology.Digraph;
import dev.stemma.topology.OriginIndex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Some records and all that they derive from, down to the sources, held in memory.
 *
 * <p>Cypher searches from one record at a time, so a thousand members on top of one long chain
 * would walk it a thousand times. The search therefore goes in rounds, each as deep as the width of
 * its frontier allows, and no round starts from a record that an earlier one has covered.
 */
final class Ancestry {
  private static final int STEPS_PER_ROUND = 32_768;

  /** From more records than this, a round takes one step: they might all lead into one hub. */
  private static final int WIDE = 32;

  /** Depths are powers of this, because each depth is a query that must be planned. */
  private static final int DEPTH_FACTOR = 8;

  private final Map<Ref, Integer> numbers = new HashMap<>();
  private final List<Ref> refs = new ArrayList<>();
  private final BitSet covered = new BitSet();
  private final BitSet derived = new BitSet();
  private final Digraph.Builder links = new Digraph.Builder();
  private final Map<String, Kind> kinds;
  private final int memberCount;
  private final Digraph graph;
  private final OriginIndex origins;

  private Ancestry(Graph database, Snapshot snapshot, List<Ref> members) {
    kinds = Formats.of(snapshot.family()).kinds().stream().collect(toMap(Kind::name, kind -> kind));
    members.forEach(this::numberOf);
    memberCount = refs.size();
    for (int start = 0; start < refs.size(); ) {
      int[] frontier =
          IntStream.range(start, refs.size())
              .filter(node -> !covered.get(node) && !isSource(node))
              .toArray();
      start = refs.size();
      if (frontier.length > 0) {
        List<String> keys =
            IntStream.of(frontier).mapToObj(node -> snapshot.key().keyOf(refs.get(node))).toList();
        database.stream(
            Cypher.file("read/ancestry")
                .fill("depth", String.valueOf(depthFor(keys.size())))
                .with("records", keys),
            this::cover);
      }
    }
    graph = links.build(refs.size());
    var wanted = new BitSet();
    wanted.set(0, memberCount);
    origins = new OriginIndex(graph, node -> !derived.get(node), wanted);
  }

  static Ancestry fetch(Graph database, Snapshot snapshot, List<Ref> members) {
    return new Ancestry(database, snapshot, members);
  }

  private static int depthFor(int width) {
    int depth = width > WIDE ? 0 : STEPS_PER_ROUND;
    while (depth > STEPS_PER_ROUND / width) {
      depth /= DEPTH_FACTOR;
    }
    return depth;
  }

  private void cover(Row row) {
    int node = numberOf(row.ref());
    if (covered.get(node)) {
      return;
    }
    covered.set(node);
    for (Row link : row.rows("links")) {
      if (LinkType.valueOf(link.string("type"))
              .leadsToOrigins(kindOf(row.ref()), link.stringOrNull("bearing"))
          && !link.ref().equals(row.ref())) {
        int target = numberOf(link.ref());
        links.add(node, target);
        if (!isSource(target)) {
          derived.set(node);
        }
      }
    }
  }

  private Kind kindOf(Ref ref) {
    return requireNonNull(kinds.get(ref.kind()));
  }

  private boolean isSource(int node) {
    return kindOf(refs.get(node)).role() == Kind.Role.OUTSIDE_SOURCE;
  }

  private int numberOf(Ref ref) {
    return numbers.computeIfAbsent(
        ref,
        key -> {
          refs.add(ref);
          return refs.size() - 1;
        });
  }

  /** Origins by number, which {@link #named} turns into records. */
  RoaringBitmap originsOf(Ref member) {
    return origins.originsOf(requireNonNull(numbers.get(member)));
  }

  /** In order. A loop goes by the name of its first record. */
  List<Ref> named(RoaringBitmap originNumbers) {
    return originNumbers.stream()
        .mapToObj(
            origin ->
                IntStream.of(origins.nodesOf(origin))
                    .mapToObj(refs::get)
                    .min(Comparator.naturalOrder())
                    .orElseThrow())
        .sorted()
        .toList();
  }

  /** The origins that are outside sources, by number. */
  RoaringBitmap outsideSources() {
    return originsWhere(nodes -> isSource(nodes[0]));
  }

  /** The origins that are loops, by number. */
  RoaringBitmap loops() {
    return originsWhere(nodes -> nodes.length > 1);
  }

  private RoaringBitmap originsWhere(Predicate<int[]> test) {
    return RoaringBitmap.bitmapOf(
        IntStream.range(0, origins.count())
            .filter(origin -> test.test(origins.nodesOf(origin)))
            .toArray());
  }

  /** Every record here: the members, then their parents and sources, and so on. */
  List<Ref> nearestFirst() {
    List<Ref> ordered = new ArrayList<>();
    var seen = new BitSet();
    seen.set(0, memberCount);
    List<Integer> level = IntStream.range(0, memberCount).boxed().toList();
    while (!level.isEmpty()) {
      level.stream().map(refs::get).sorted().forEach(ordered::add);
      level =
          level.stream()
              .flatMapToInt(graph::targets)
              .filter(node -> !seen.get(node))
              .distinct()
              .boxed()
              .toList();
      level.forEach(seen::set);
    }
    return ordered;
  }
}
