package dev.stemma.graph;

import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;

/**
 * Runs Cypher that a user wrote: only if its plan is allowed, in read mode, never committed, and
 * within caps.
 *
 * <p>Neo4j's timeout is no guarantee, so the caller has a deadline of its own. A statement that
 * outlives it keeps its slot until it really ends, which bounds what runaways can take.
 */
public final class UserQueryRunner {
  public static final Duration TIME_LIMIT = Duration.ofSeconds(10);

  private static final int SLOTS = 2;

  /** Unpacked, an answer can take fifty times the room that it took on the wire. */
  private static final int HEAP_PER_BYTE = 200;

  private static final int ROWS_AT_ONCE = 100;
  private static final Duration GRACE = Duration.ofSeconds(1);
  private static final Duration WAIT_FOR_SLOT = Duration.ofSeconds(2);

  private final Graph graph;
  private final Duration timeLimit;
  private final Semaphore slots = new Semaphore(SLOTS, true);
  private final ExecutorService threads = Executors.newCachedThreadPool(Tasks.daemons("query"));

  /** The first rows of a result. */
  public record Rows(List<String> columns, List<Row> rows, boolean truncated) {}

  public UserQueryRunner(Graph graph, Duration timeLimit) {
    this.graph = graph;
    this.timeLimit = timeLimit;
  }

  public Rows run(Cypher statement, int rowLimit) {
    return run(statement, rowLimit, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE);
  }

  public Rows run(Cypher statement, int rowLimit, long byteLimit) {
    try {
      if (!slots.tryAcquire(WAIT_FOR_SLOT.toMillis(), TimeUnit.MILLISECONDS)) {
        throw pastCap(
            "%d queries are running already, which is the most at once. Try again in a moment."
                .formatted(SLOTS));
      }
      CompletableFuture<Rows> result =
          CompletableFuture.supplyAsync(
              () -> {
                var limit = new ByteLimit(byteLimit);
                try (limit) {
                  return graph.readWithin(
                      limit, ROWS_AT_ONCE, session -> run(session, statement, rowLimit));
                } catch (Neo4jException e) {
                  throw limit.isPassed() ? tooLarge(byteLimit) : explain(e);
                } finally {
                  slots.release();
                }
              },
              threads);
      return Tasks.await(result.applyToEither(deadline(), rows -> rows));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    }
  }

  private CompletableFuture<Rows> deadline() {
    return CompletableFuture.supplyAsync(
        () -> {
          throw tooSlow();
        },
        CompletableFuture.delayedExecutor(timeLimit.plus(GRACE).toMillis(), TimeUnit.MILLISECONDS));
  }

  private Rows run(Session session, Cypher statement, int rowLimit) {
    // It ends with its connection, uncommitted.
    Transaction tx =
        session.beginTransaction(TransactionConfig.builder().withTimeout(timeLimit).build());
    UserQueryValidator.check(
        statement.text(), tx.run(statement.pinned("EXPLAIN"), statement.parameters()).consume());
    Result result = tx.run(statement.pinned(), statement.parameters());
    List<Row> rows = new ArrayList<>();
    while (rows.size() < rowLimit && result.hasNext()) {
      rows.add(new Row(result.next()));
    }
    return new Rows(result.keys(), rows, result.hasNext());
  }

  private RuntimeException explain(Neo4jException failure) {
    String code = failure.code();
    if (code.contains("TimedOut") || code.contains("Terminated")) {
      return tooSlow();
    }
    if (code.contains("Memory") || code.contains("StackOverFlow")) {
      return pastCap("The query passed the cap on memory. Collect or sort fewer rows.");
    }
    if ((code.startsWith("Neo.ClientError") && !code.contains(".Security."))
        || code.startsWith("Neo.DatabaseError.Statement")) {
      // Positions in the message count the line that holds EXPLAIN.
      String message =
          Pattern.compile("\\(line (\\d+), column (\\d+) \\(offset: \\d+\\)\\)")
              .matcher(String.valueOf(failure.getMessage()))
              .replaceAll(
                  at ->
                      "(line "
                          + (Integer.parseInt(at.group(1)) - 1)
                          + ", column "
                          + at.group(2)
                          + ")");
      return Problem.badRequest(
          "Neo4j did not accept the statement: " + message.lines().findFirst().orElse(""));
    }
    return graph.explain(failure);
  }

  private static Problem tooLarge(long byteLimit) {
    return pastCap(
        "The answer passed the cap of %s. Return fewer rows, or only the properties that you need."
            .formatted(FileUtils.byteCountToDisplaySize(byteLimit)));
  }

  private Problem tooSlow() {
    return pastCap(
        "The query passed the cap of %d s. Narrow it, and use DISTINCT after a path of any length."
            .formatted(timeLimit.toSeconds()));
  }

  private static Problem pastCap(String message) {
    return new Problem(Problem.Reason.REFUSED, message);
  }
}
