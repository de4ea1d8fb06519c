package dev.stemma.audit;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.graph.Cypher;
import dev.stemma.model.Finding;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.testing.Draft;
import dev.stemma.testing.Harness;
import dev.stemma.testing.RandomGraphs;
import dev.stemma.util.PageRequest;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CycleRuleTest {
  /** Right, and exponential. */
  private static final Cypher TEXTBOOK =
      Cypher.of(
          """
          MATCH (a:Record {snapshot: $snapshot})-[:DERIVED_FROM*]->(b)
          WHERE a <> b AND EXISTS { (b)-[:DERIVED_FROM*]->(a) }
          RETURN a.id AS id, collect(DISTINCT b.id) AS others\
          """);

  @Test
  void agreesWithTheTextbookQueryOnRandomGraphs() {
    var random = new Random(3);
    int loops = 0;
    for (int round = 0; round < 100; round++) {
      List<Set<Integer>> graph = RandomGraphs.of(random, 2 + random.nextInt(8));
      Snapshot snapshot =
          Harness.load(
              IntStream.range(0, graph.size())
                  .mapToObj(
                      node ->
                          Draft.evidence("" + node)
                              .from(
                                  graph.get(node).stream()
                                      .map(String::valueOf)
                                      .toArray(String[]::new)))
                  .toList());

      List<Finding> cycles =
          Harness.STEMMA
              .findings()
              .list(
                  snapshot,
                  new FindingFilter("derivation-cycle", null, null, null, null, null, null),
                  PageRequest.ALL)
              .items();

      Set<Set<String>> expected =
          Set.copyOf(
              Harness.GRAPH.read(
                  TEXTBOOK.in(snapshot.key()),
                  row -> loop(row.string("id"), row.strings("others").stream())));
      assertThat(
              cycles.stream()
                  .map(cycle -> loop(cycle.record().id(), cycle.related().stream().map(Ref::id))))
          .as("%s", graph)
          .containsExactlyInAnyOrderElementsOf(expected);
      cycles.forEach(cycle -> assertIsProven(cycle, graph));
      loops += cycles.size();
    }
    assertThat(loops).as("loops among the graphs").isGreaterThan(15);
  }

  private static Set<String> loop(String one, Stream<String> others) {
    return Stream.concat(Stream.of(one), others).collect(toSet());
  }

  private static void assertIsProven(Finding cycle, List<Set<Integer>> graph) {
    assertThat(cycle.related()).allMatch(other -> other.compareTo(cycle.record()) > 0);
    assertThat(cycle.path())
        .startsWith(cycle.record())
        .endsWith(cycle.record())
        .hasSizeGreaterThan(2);
    List<Integer> path = cycle.path().stream().map(step -> Integer.valueOf(step.id())).toList();
    IntStream.range(1, path.size())
        .forEach(i -> assertThat(graph.get(path.get(i - 1))).contains(path.get(i)));
  }
}
