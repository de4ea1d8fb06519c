package dev.stemma.graph;

import dev.stemma.util.Cancellation;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import dev.stemma.util.UserText;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.collections4.ListUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.NotificationConfig;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.SimpleQueryRunner;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.RetryableException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;
import org.neo4j.driver.internal.DriverFactory;
import org.neo4j.driver.internal.security.StaticAuthTokenManager;

/** A Neo4j database, embedded or not, reached through the driver. Safe for concurrent use. */
public final class Graph implements Statements, AutoCloseable {
  /**
   * Rows to a transaction. One of this size is gone before Java's collector would have to copy it;
   * with ten times as many, collecting took a quarter of an import's processor time.
   */
  public static final int BATCH_SIZE = 1_000;

  private static final Duration RETRY_TIME = Duration.ofSeconds(10);

  private static final Config CONFIG =
      Config.builder()
          // The driver's log would quote parameters, and so records.
          .withLogging(Logging.none())
          .withTelemetryDisabled(true)
          .withNotificationConfig(NotificationConfig.disableAllConfig())
          .withFetchSize(10_000)
          .withMaxTransactionRetryTime(RETRY_TIME.toSeconds(), TimeUnit.SECONDS)
          .build();

  private final Driver driver;
  private final ServerAddress address;

  /** Runs statements inside one transaction. */
  public interface Transaction {
    List<Row> run(Cypher statement);
  }

  /** A write broke a uniqueness constraint: someone else got there first. */
  public static final class AlreadyExists extends RuntimeException {
    AlreadyExists(Neo4jException cause) {
      super(cause);
    }
  }

  private Graph(Driver driver, ServerAddress address) {
    this.driver = driver;
    this.address = address;
  }

  /** Connects, and brings the schema up to date. */
  public static Graph connect(ServerAddress address) {
    Graph graph;
    try {
      graph =
          new Graph(
              GraphDatabase.driver(
                  address.uri(), AuthTokens.basic(address.user(), address.password()), CONFIG),
              address);
    } catch (IllegalArgumentException e) {
      throw Problem.badRequest(
          UserText.quote(address.uri())
              + " is not a Neo4j address. Use one like neo4j://localhost:7687.");
    }
    try {
      graph.translating(
          () -> {
            graph.driver.verifyConnectivity();
            return true;
          });
      Schema.migrate(graph);
      return graph;
    } catch (RuntimeException e) {
      graph.close();
      throw e;
    }
  }

  /** The version of the store's format that this Stemma writes. */
  public static int storeVersion() {
    return Schema.VERSION;
  }

  /** The items in runs that each suit one transaction. */
  public static <T> List<List<T>> batches(List<T> items) {
    return ListUtils.partition(items, BATCH_SIZE);
  }

  @Override
  public List<Row> read(Cypher statement) {
    Cancellation.check();
    return inSession(AccessMode.READ, session -> session.executeRead(tx -> rows(tx, statement)));
  }

  public <T> List<T> read(Cypher statement, Function<Row, T> mapping) {
    return read(statement).stream().map(mapping).toList();
  }

  public Optional<Row> readFirst(Cypher statement) {
    return read(statement).stream().findFirst();
  }

  /** Runs a statement that returns one row, with the {@code total} and a page of {@code items}. */
  public <T> Page<T> readPage(Cypher statement, PageRequest pageRequest, Function<Row, T> mapping) {
    Row page = readFirst(statement.within(pageRequest)).orElseThrow();
    return new Page<>(
        page.rows("items").stream().map(mapping).toList(), page.number("total"), pageRequest);
  }

  @Override
  public void stream(Cypher statement, Consumer<Row> action) {
    inSession(
        AccessMode.READ,
        session -> {
          Result result = session.run(statement.pinned(), statement.parameters());
          result.forEachRemaining(
              record -> {
                Cancellation.check();
                action.accept(new Row(record));
              });
          return result.consume();
        });
  }

  @Override
  public Graph overBolt() {
    return this;
  }

  @Override
  public List<Row> write(Cypher statement) {
    return transaction(tx -> tx.run(statement));
  }

  /** The work is run again after a transient failure, so it must have no other effects. */
  public <T> T transaction(Function<Transaction, T> work) {
    return writeRetrying(
        session -> {
          try (var tx = session.beginTransaction()) {
            T result = work.apply(statement -> rows(tx, statement));
            commit(tx);
            return result;
          }
        });
  }

  /**
   * The driver's own retries would repeat a commit whose answer was lost, and so might apply it
   * twice.
   */
  private static void commit(org.neo4j.driver.Transaction tx) {
    try {
      tx.commit();
    } catch (ServiceUnavailableException | SessionExpiredException e) {
      // A code is the server's own word that it saved nothing, as after a change of leader.
      if (ExceptionUtils.stream(e)
          .anyMatch(
              cause ->
                  cause instanceof Neo4jException answer && answer.code().startsWith("Neo."))) {
        throw e;
      }
      throw Problem.unavailable(
          "The database was lost while it was saving. Look at what is stored, then try again.");
    }
  }

  /**
   * For statements that commit as they go, with {@code IN TRANSACTIONS}, and do no harm if run
   * again.
   */
  public void writeInBatches(Cypher statement) {
    writeRetrying(session -> session.run(statement.pinned(), statement.parameters()).consume());
  }

  private <T> T writeRetrying(Function<Session, T> work) {
    return inSession(
        AccessMode.WRITE,
        session -> {
          Duration waited = Duration.ZERO;
          for (Duration pause = Duration.ofMillis(100); ; pause = pause.multipliedBy(2)) {
            try {
              return work.apply(session);
            } catch (Neo4jException e) {
              waited = waited.plus(pause);
              if (!(e instanceof RetryableException) || waited.compareTo(RETRY_TIME) > 0) {
                throw e;
              }
              Tasks.pause(pause);
            }
          }
        });
  }

  /** The database's clock, which all processes on it share. */
  public Instant now() {
    return readFirst(Cypher.of("RETURN datetime.realtime() AS now"))
        .orElseThrow()
        .instant("now")
        .truncatedTo(ChronoUnit.MILLIS);
  }

  public boolean isReachable() {
    try {
      stream(Cypher.of("RETURN 1"), row -> {});
      return true;
    } catch (Problem | Neo4jException e) {
      return false;
    }
  }

  @Override
  public void close() {
    driver.close();
  }

  private static List<Row> rows(SimpleQueryRunner runner, Cypher statement) {
    return runner.run(statement.pinned(), statement.parameters()).list(Row::new);
  }

  /**
   * On a connection of its own, which is cut once {@code limit} is passed or the work returns. The
   * database then stops the statement, where it would otherwise run it to its end.
   */
  <T> T readWithin(ByteLimit limit, int rowsAtOnce, Function<Session, T> work) {
    try (Driver own =
        new DriverFactory()
            .newInstance(
                URI.create(address.uri()),
                new StaticAuthTokenManager(AuthTokens.basic(address.user(), address.password())),
                null,
                CONFIG,
                null,
                limit,
                null)) {
      return work.apply(
          own.session(sessionConfig(AccessMode.READ).withFetchSize(rowsAtOnce).build()));
    }
  }

  RuntimeException explain(Neo4jException failure) {
    return Neo4jFailures.explain(failure, address);
  }

  private SessionConfig.Builder sessionConfig(AccessMode mode) {
    // Shared bookmarks let a read on any member of a cluster see what this process has written.
    SessionConfig.Builder config =
        SessionConfig.builder()
            .withDefaultAccessMode(mode)
            .withBookmarkManager(driver.executableQueryBookmarkManager());
    address.database().ifPresent(config::withDatabase);
    return config;
  }

  private <T> T inSession(AccessMode mode, Function<Session, T> work) {
    return translating(
        () -> {
          try (Session session = driver.session(sessionConfig(mode).build())) {
            return work.apply(session);
          }
        });
  }

  private <T> T translating(Supplier<T> work) {
    try {
      return work.get();
    } catch (Neo4jException e) {
      throw explain(e);
    }
  }
}
