package dev.stemma.graph;

import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.TextUtils;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.collections4.ListUtils;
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
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;

/** A Neo4j database, embedded or not, reached through the driver. Safe for concurrent use. */
public final class Graph implements AutoCloseable {
  /**
   * Rows to a transaction. One of this size is gone before Java's collector would have to copy it;
   * with ten times as many, collecting took a quarter of an import's processor time.
   */
  public static final int BATCH_SIZE = 1_000;

  private static final Config CONFIG =
      Config.builder()
          // The driver's log would quote parameters, and so records.
          .withLogging(Logging.none())
          .withTelemetryDisabled(true)
          .withNotificationConfig(NotificationConfig.disableAllConfig())
          .withFetchSize(10_000)
          .withMaxTransactionRetryTime(10, TimeUnit.SECONDS)
          .build();

  private final Driver driver;
  private final ServerAddress address;

  /** Runs statements inside one transaction. */
  public interface Transaction {
    List<Row> run(Cypher statement);
  }

  /** A write broke a uniqueness constraint: someone else got there first. */
  public static final class AlreadyExists extends RuntimeException {
    private AlreadyExists(Neo4jException cause) {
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
          TextUtils.quote(address.uri())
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

  public List<Row> read(Cypher statement) {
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

  /** For results too large to hold. Not retried, since the action cannot take rows back. */
  public void stream(Cypher statement, Consumer<Row> action) {
    inSession(
        AccessMode.READ,
        session -> {
          Result result = session.run(statement.text(), statement.parameters());
          result.forEachRemaining(record -> action.accept(new Row(record)));
          return result.consume();
        });
  }

  public List<Row> write(Cypher statement) {
    return transaction(tx -> tx.run(statement));
  }

  /** The work is run again after a transient failure, so it must have no other effects. */
  public <T> T transaction(Function<Transaction, T> work) {
    var committing = new AtomicBoolean();
    return inSession(
        AccessMode.WRITE,
        session ->
            session.executeWrite(
                tx -> {
                  // The driver also retries a commit whose answer was lost, and so might apply it
                  // twice.
                  if (committing.get()) {
                    throw Problem.unavailable(
                        "The database was lost while it was saving. Look at what is stored, then"
                            + " try again.");
                  }
                  T result = work.apply(statement -> rows(tx, statement));
                  committing.set(true);
                  return result;
                }));
  }

  /** For statements that commit as they go, with {@code IN TRANSACTIONS}. */
  public void writeInBatches(Cypher statement) {
    inSession(
        AccessMode.WRITE,
        session -> session.run(statement.text(), statement.parameters()).consume());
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
    return runner.run(statement.text(), statement.parameters()).list(Row::new);
  }

  <T> T inReadSession(Function<Session, T> work) {
    return inSession(AccessMode.READ, work);
  }

  private <T> T inSession(AccessMode mode, Function<Session, T> work) {
    // Shared bookmarks let a read on any member of a cluster see what this process has written.
    SessionConfig.Builder config =
        SessionConfig.builder()
            .withDefaultAccessMode(mode)
            .withBookmarkManager(driver.executableQueryBookmarkManager());
    address.database().ifPresent(config::withDatabase);
    return translating(
        () -> {
          try (Session session = driver.session(config.build())) {
            return work.apply(session);
          }
        });
  }

  private <T> T translating(Supplier<T> work) {
    try {
      return work.get();
    } catch (AuthenticationException e) {
      throw Problem.unavailable(
          "Neo4j at %s did not accept the user and password. Check STEMMA_NEO4J_USER and STEMMA_NEO4J_PASSWORD."
              .formatted(address.uri()));
    } catch (ServiceUnavailableException | SessionExpiredException e) {
      throw Problem.unavailable(
          "The database at %s cannot be reached. Check that its server, Neo4j or Stemma, is still running. An import that was cut short has stored nothing."
              .formatted(address.uri()));
    } catch (Neo4jException e) {
      throw switch (e.code()) {
        case "Neo.ClientError.Schema.ConstraintValidationFailed" -> new AlreadyExists(e);
        case "Neo.ClientError.Database.DatabaseNotFound" ->
            Problem.unavailable(
                "Neo4j at %s has no such database. Check STEMMA_NEO4J_DATABASE."
                    .formatted(address.uri()));
        // A full disk ends so, and after it Neo4j takes no transaction until it is restarted.
        case "Neo.DatabaseError.Transaction.TransactionCommitFailed",
            "Neo.DatabaseError.Transaction.TransactionLogError",
            "Neo.DatabaseError.Transaction.TransactionStartFailed",
            "Neo.TransientError.General.DatabaseUnavailable" ->
            Problem.unavailable(
                "The database can store nothing now. Check that its disk has room, then restart it."
                    + " What was published before is safe.");
        default -> e;
      };
    }
  }
}
