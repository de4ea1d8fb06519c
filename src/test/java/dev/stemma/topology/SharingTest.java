package dev.stemma.topology;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.roaringbitmap.RoaringBitmap.bitmapOf;

import dev.stemma.testing.RandomGraphs;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SharingTest {
  @Test
  void sharingIsNotTransitive() {
    Sharing sharing = Sharing.among(List.of(bitmapOf(0), bitmapOf(1), bitmapOf(0, 1)));

    assertThat(sharing.groups())
        .extracting(Sharing.Group::members)
        .containsExactly(bitmapOf(0, 2), bitmapOf(1, 2));
    assertThat(sharing.atMost()).isEqualTo(2);
  }

  @Test
  void atMostIsNotACountOfOrigins() {
    assertThat(
            Sharing.among(IntStream.rangeClosed(1, 5).mapToObj(own -> bitmapOf(0, own)).toList())
                .atMost())
        .isEqualTo(1);
  }

  @Test
  void aChainWhoseRecordsEachNameASourceKeepsEverySetToAFewRuns() {
    int length = 100_000;
    var comb = new Digraph.Builder();
    IntStream.range(0, length).forEach(node -> comb.add(node, length + node));
    IntStream.range(1, length).forEach(node -> comb.add(node, node - 1));
    var all = new BitSet();
    all.set(0, length);

    var index = new OriginIndex(comb.build(2 * length), node -> node == 0 || node >= length, all);

    assertThat(index.originsOf(length - 1).getCardinality()).isEqualTo(length + 1);
    assertThat(
            IntStream.range(0, length)
                .map(node -> index.originsOf(node).serializedSizeInBytes())
                .max()
                .orElseThrow())
        .isLessThan(100);
    assertThat(
            Sharing.among(List.of(index.originsOf(70_000), index.originsOf(length - 1)))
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

    var index = new OriginIndex(graph.build(4 * length), node -> node % 2 == 1, leaves);

    assertThat(
            leaves.stream()
                .map(leaf -> index.originsOf(leaf).serializedSizeInBytes())
                .max()
                .orElseThrow())
        .isLessThan(100);
  }

  @Test
  void groupsAndTheBoundAgreeWithBruteForceOnRandomGraphs() {
    var random = new Random(2);
    for (int round = 0; round < 500; round++) {
      List<Set<Integer>> graph = RandomGraphs.of(random, 2 + random.nextInt(12));
      var wanted = new BitSet();
      random.ints(8, 0, graph.size()).forEach(wanted::set);
      List<Set<Integer>> reach =
          wanted.stream().mapToObj(node -> RandomGraphs.reach(graph, node)).toList();
      var index =
          new OriginIndex(
              RandomGraphs.digraph(graph),
              node -> Set.of(node).containsAll(graph.get(node)),
              wanted);

      Sharing sharing = Sharing.among(wanted.stream().mapToObj(index::originsOf).toList());

      assertThat(
              sharing.groups().stream()
                  .map(group -> group.members().stream().boxed().collect(toSet())))
          .as("%s of %s", wanted, graph)
          .containsExactlyInAnyOrderElementsOf(maximalGroups(reach, graph.size()));
      assertThat(sharing.atMost())
          .isBetween(
              mostThatShareNothing(reach), reach.size() - (sharing.groups().isEmpty() ? 0 : 1));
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

  private static int mostThatShareNothing(List<Set<Integer>> reach) {
    return IntStream.range(0, 1 << reach.size())
        .filter(
            chosen -> {
              List<Integer> all =
                  IntStream.range(0, reach.size())
                      .filter(member -> ((chosen >> member) & 1) == 1)
                      .boxed()
                      .flatMap(member -> reach.get(member).stream())
                      .toList();
              return Set.copyOf(all).size() == all.size();
            })
        .map(Integer::bitCount)
        .max()
        .orElseThrow();
  }
}
