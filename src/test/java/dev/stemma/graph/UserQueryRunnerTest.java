package dev.stemma.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.stemma.testing.Harness;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class UserQueryRunnerTest {
  private final UserQueryRunner userQueries =
      new UserQueryRunner(Harness.GRAPH, UserQueryRunner.TIME_LIMIT);

  private static void assertFails(Runnable query, Problem.Reason reason, String message) {
    assertThat(catchThrowableOfType(Problem.class, query::run))
        .hasMessageContaining(message)
        .extracting(Problem::reason)
        .isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '"',
      textBlock =
          """
          CREATE (:Intruder) ==> that read
          MATCH (n) DETACH DELETE n ==> that read
          MATCH (n) CALL (n) { SET n.x = 1 } RETURN n ==> that read
          WITH 1 AS x \\u0043REATE (:Intruder) ==> that read
          CREATE INDEX x FOR (n:Intruder) ON (n.x) ==> that read
          LOAD CSV FROM 'file:///no-such.csv' AS line RETURN line ==> LOAD CSV
          RETURN COUNT { LOAD CSV FROM 'file:///no-such.csv' AS line RETURN line } ==> LOAD CSV
          CALL db.labels() ==> Procedures
          CALL () { CALL dbms.listConfig() YIELD name RETURN name } RETURN name ==> Procedures
          SHOW TRANSACTIONS ==> Administration
          SHOW SETTINGS ==> Administration
          SHOW INDEXES ==> Administration
          TERMINATE TRANSACTIONS 'neo4j-transaction-0' ==> Administration
          SHOW USERS ==> Administration
          CREATE USER x SET PASSWORD 'not-for-use' ==> Administration
          UNWIND [1] AS x CALL (x) { RETURN 1 AS y } IN TRANSACTIONS RETURN y ==> TRANSACTIONS
          USE system MATCH (n) RETURN n ==> did not accept
          RETURN 1; RETURN 2 ==> did not accept
          PROFILE RETURN 1 ==> did not accept
          RETURN nothing ==> (line 1, column 8)
          RETURN 1 / 0 ==> by zero
          MATCH p = SHORTEST 1 (a:Record)-[:DERIVED_FROM]->+(b) RETURN p ==> SHORTEST
          MATCH (a:Claim), (b:Evidence) MATCH p = shortestPath((a)-[*]->(b)) WHERE length(p) > 80 RETURN p ==> tries every path
          RETURN reduce(a = 0, x IN range(1, 9) | a + reduce(b = 0, y IN range(1, 9) | b + y)) ==> inside a reduce
          RETURN reduce(s = 'x', i IN range(1, 9) | s + s) ==> doubles
          RETURN all(x IN range(1, 9) WHERE all(y IN range(1, 9) WHERE x > -y)) ==> inside another
          RETURN range(1, 2000000) ==> millions
          UNWIND [x IN range(1, 2000000) | x * 2] AS y RETURN count(y) ==> millions
          RETURN 'aaab' =~ '(a+)+' ==> regular expression
          RETURN 'aaab' =~ '.*a.*a.*a.*a' ==> regular expression
          WITH '(a+)+' AS p RETURN 'aaab' =~ p ==> regular expression
          """)
  void isRefusedByItsPlan(String statement, String reason) {
    long before = Harness.nodeCount();

    assertFails(
        () -> userQueries.run(Cypher.of(statement), 10), Problem.Reason.BAD_REQUEST, reason);
    assertThat(Harness.nodeCount()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RETURN 'CREATE (n); LOAD CSV' AS `DELETE` // CALL db.labels()",
        "RETURN 'ev-1' =~ '(?i)ev-\\\\d+.*';",
        "RETURN reduce(s = '', x IN ['a'] | CASE s WHEN '' THEN x ELSE s + ', ' + x END)",
        "RETURN reduce(a = 0, x IN range(1, 2) | a + x), reduce(b = 0, y IN range(1, 2) | b + y)",
        "UNWIND range(1, 2000000) AS x RETURN x LIMIT 1",
        "OPTIONAL MATCH p = shortestPath((:Nothing)-[*]->(:Nowhere)) RETURN p"
      })
  void harmlessStatementsRunWhateverWordsTheyHold(String statement) {
    assertThat(userQueries.run(Cypher.of(statement), 10).rows()).hasSize(1);
  }

  @Test
  void saysWhenTheCapOnRowsWasHit() {
    assertThat(userQueries.run(Cypher.of("UNWIND range(1, 3) AS x RETURN x"), 3).truncated())
        .isFalse();
    assertThat(userQueries.run(Cypher.of("UNWIND range(1, 9000000000) AS x RETURN x"), 3))
        .satisfies(
            rows -> {
              assertThat(rows.rows()).hasSize(3);
              assertThat(rows.truncated()).isTrue();
            });
  }

  @Test
  void slowQueriesAreStoppedAndOnlyTwoRunAtOnce() {
    var hasty = new UserQueryRunner(Harness.GRAPH, Duration.ofSeconds(4));
    Cypher endless = Cypher.of("UNWIND range(1, 9000000000000) AS x RETURN sum(x % 2)");
    ExecutorService threads = Executors.newCachedThreadPool();

    List<Future<Problem>> problems =
        Stream.generate(
                () ->
                    threads.submit(
                        () -> catchThrowableOfType(Problem.class, () -> hasty.run(endless, 1))))
            .limit(3)
            .toList();

    assertThat(
            problems.stream()
                .map(Tasks::await)
                .map(
                    problem ->
                        problem.reason() + " " + problem.getMessage().replaceAll("[,.].*", "")))
        .containsExactlyInAnyOrder(
            "REFUSED The query passed the cap of 4 s",
            "REFUSED The query passed the cap of 4 s",
            "REFUSED 2 queries are running already");
    threads.shutdown();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UNWIND range(1, 1000) AS i RETURN i, range(1, 900000)",
        "RETURN range(1, 900000 * 20)"
      })
  void aHugeAnswerIsCutOffAndFreesItsSlot(String statement) {
    // On a busy machine the usual time limit could come first.
    var patient = new UserQueryRunner(Harness.GRAPH, Duration.ofMinutes(5));
    for (int attempt = 0; attempt < 3; attempt++) {
      assertFails(
          () -> patient.run(Cypher.of(statement), 1000, 1 << 20),
          Problem.Reason.REFUSED,
          "cap of 1 MB");
    }
  }
}
