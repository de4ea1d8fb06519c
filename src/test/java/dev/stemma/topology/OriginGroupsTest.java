package dev.stemma.topology;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.roaringbitmap.RoaringBitmap.bitmapOf;

import dev.stemma.testing.RandomGraphs;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

class OriginGroupsTest {
  /** Its edges may lead anywhere: the nodes are numbered as a tracing would number them. */
  private static IntFunction<RoaringBitmap> index(
      Digraph graph, IntPredicate isRoot, BitSet starts) {
    Components components = Components.longestFirst(graph);
    var wanted = new BitSet();
    starts.stream().map(components::of).forEach(wanted::set);
    var index =
        new ReachIndex(
            components.between(graph),
            each -> components.isLoop(each) || isRoot.test(components.nodes(each)[0]),
            wanted);
    return node -> index.reachedFrom(components.of(node));
  }

  @Test
  void sharingIsNotTransitive() {
    assertThat(OriginGroups.among(List.of(bitmapOf(0), bitmapOf(1), bitmapOf(0, 1))).memberSets())
        .containsExactly(bitmapOf(0, 2), bitmapOf(1, 2));
  }

  @Test
  void aChainWhoseRecordsEachNameASourceKeepsEverySetToAFewRuns() {
    int length = 100_000;
    var comb = new Digraph.Builder();
    IntStream.range(0, length).forEach(node -> comb.add(node, length + node));
    IntStream.range(1, length).forEach(node -> comb.add(node, node - 1));
    var all = new BitSet();
    all.set(0, length);

    IntFunction<RoaringBitmap> origins =
        index(comb.build(2 * length), node -> node == 0 || node >= length, all);

    assertThat(origins.apply(length - 1).getCardinality()).isEqualTo(length + 1);
    assertThat(
            all.stream()
                .map(node -> origins.apply(node).serializedSizeInBytes())
                .max()
                .orElseThrow())
        .isLessThan(100);
    assertThat(
            OriginGroups.among(List.of(origins.apply(70_000), origins.apply(length - 1)))
                .groups()
                .get(0)
                .origins()
                .getCardinality())
        .isEqualTo(70_002);
  }

  @Test
  void sideBranchesOffSuchAChainDoNotBreakUpItsRuns() {
    int length = 10_000;
    var graph = new Digraph.Builder();
    var leaves = new BitSet();
    for (int record = 0; record < 4 * length; record += 4) {
      int leaf = record + 2;
      graph
          .add(record, record + 1)
          .add(leaf, leaf + 1)
          .add(leaf, record)
          .add(record, Math.max(0, record - 4));
      leaves.set(leaf);
    }

    IntFunction<RoaringBitmap> origins =
        index(graph.build(4 * length), node -> node % 2 == 1, leaves);

    assertThat(
            leaves.stream()
                .map(leaf -> origins.apply(leaf).serializedSizeInBytes())
                .max()
                .orElseThrow())
        .isLessThan(100);
  }

  @Test
  void groupsAgreeWithBruteForceOnRandomGraphs() {
    var random = new Random(2);
    for (int round = 0; round < 500; round++) {
      List<Set<Integer>> graph = RandomGraphs.of(random, 2 + random.nextInt(12));
      var wanted = new BitSet();
      random.ints(8, 0, graph.size()).forEach(wanted::set);
      List<Set<Integer>> reach =
          wanted.stream().mapToObj(node -> RandomGraphs.reach(graph, node)).toList();

      IntFunction<RoaringBitmap> origins =
          index(
              RandomGraphs.digraph(graph),
              node -> Set.of(node).containsAll(graph.get(node)),
              wanted);

      assertThat(
              OriginGroups.among(wanted.stream().mapToObj(origins).toList()).memberSets().stream()
                  .map(set -> set.stream().boxed().collect(toSet())))
          .as("%s of %s", wanted, graph)
          .containsExactlyInAnyOrderElementsOf(maximalGroups(reach, graph.size()));
    }
  }

  private static List<Set<Integer>> maximalGroups(List<Set<Integer>> reach, int nodes) {
    Set<Set<Integer>> groups =
        IntStream.range(0, nodes)
            .mapToObj(
                node ->
                    IntStream.range(0, reach.size())
                        .filter(member -> reach.get(member).contains(node))
                        .boxed()
                        .collect(toSet()))
            .filter(group -> group.size() > 1)
            .collect(toSet());
    return groups.stream()
        .filter(
            group ->
                groups.stream()
                    .noneMatch(other -> other.size() > group.size() && other.containsAll(group)))
        .toList();
  }
}
