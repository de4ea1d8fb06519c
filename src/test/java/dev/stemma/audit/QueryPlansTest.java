package dev.stemma.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.ServerAddress;
import dev.stemma.model.LinkType;
import dev.stemma.testing.Harness;
import dev.stemma.util.ClasspathResources;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.summary.Plan;
import org.neo4j.harness.Neo4j;

@Tag("slow")
class QueryPlansTest {
  private static final Pattern UNHINTED =
      Pattern.compile(":(Record|Finding)[\\w:]* \\{snapshot: .*+(?!\\s*USING INDEX SEEK)");

  private static final Pattern WALKS_PATHS =
      Pattern.compile(
          "(VarLengthExpand\\((All|Into)\\)|StatefulShortestPath|Repeat|AllNodesScan).*");

  /** Rule files, the frame round a check, and what writes. */
  private static final Pattern NO_READ =
      Pattern.compile("// rule:|\\{\\{check}}|\\b(CREATE|MERGE|SET|DELETE|REMOVE)\\b");

  /** Its own, since a plan depends on what the database holds. */
  private static final Neo4j NEO4J =
      Harness.neo4j()
          .withConfig(GraphDatabaseSettings.index_background_sampling_enabled, false)
          .build();

  private static final Driver DRIVER = GraphDatabase.driver(NEO4J.boltURI());

  /**
   * When few records are left of the many that it last counted, the planner would rather try every
   * node as a path's end, if a query lets it.
   */
  @BeforeAll
  static void leaveAFewRecords() {
    try (Graph graph =
        Graph.connect(new ServerAddress(NEO4J.boltURI().toString(), "", "", Optional.empty()))) {
      graph.write(
          Cypher.of("UNWIND range(1, 400) AS i CREATE (:Record {key: toString(i), number: i})"));
      DRIVER.executableQuery("CALL db.prepareForReplanning()").execute();
      graph.write(Cypher.of("MATCH (record:Record) WHERE record.number > 5 DELETE record"));
    }
  }

  static Stream<Arguments> queries() {
    Stream<Arguments> checks =
        RuleCatalog.bundled().rules().stream()
            .flatMap(
                rule ->
                    rule.checks().stream()
                        .map(Rule.Check::cypher)
                        .filter(Objects::nonNull)
                        .distinct()
                        .map(check -> Arguments.of(rule.id(), Auditor.framed(check).text())));
    Stream<Arguments> reads =
        ClasspathResources.list("cypher").stream()
            .filter(path -> path.endsWith(".cypher"))
            .filter(path -> !NO_READ.matcher(ClasspathResources.text(path)).find())
            .map(path -> path.replaceAll("^cypher/|\\.cypher$", ""))
            .map(
                name ->
                    Arguments.of(
                        name,
                        Cypher.file(name)
                            .fill("name", "summary")
                            .fill("up", "")
                            .fill("down", "50")
                            .fill("depth", "64")
                            .following(List.of(LinkType.values()), false)
                            .text()));
    return Stream.concat(checks, reads);
  }

  /** Forty stacked diamonds have 2^40 paths. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("queries")
  void visitsRecordsAndNeverPaths(String name, String query) {
    Plan plan =
        DRIVER
            .executableQuery("EXPLAIN " + query)
            .withParameters(Map.of("snapshot", ""))
            .execute()
            .summary()
            .plan();

    assertThat(operators(plan)).as(name).noneMatch(WALKS_PATHS.asMatchPredicate());
  }

  /**
   * Beside one large snapshot, Neo4j takes every snapshot to be large, and would rather scan a
   * label. A test's database is too small to show that, so this asks for the hint.
   */
  @ParameterizedTest(name = "{0}")
  @MethodSource("queries")
  void findsASnapshotsNodesByItsIndex(String name, String query) {
    assertThat(UNHINTED.matcher(query).results().map(MatchResult::group)).as(name).isEmpty();
  }

  @Test
  void linksCannotBeScannedByType() {
    assertThat(
            Harness.GRAPH.read(Cypher.of("SHOW LOOKUP INDEXES"), row -> row.string("entityType")))
        .containsExactly("NODE");
  }

  private static Stream<String> operators(Plan plan) {
    return Stream.concat(
        Stream.of(plan.operatorType()),
        plan.children().stream().flatMap(QueryPlansTest::operators));
  }

  @AfterAll
  static void disconnect() {
    DRIVER.close();
    NEO4J.close();
  }
}
