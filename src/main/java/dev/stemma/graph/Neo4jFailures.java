package dev.stemma.graph;

import static java.util.Objects.requireNonNullElseGet;

import dev.stemma.util.Problem;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;
import org.neo4j.graphdb.QueryExecutionException;

/** Says in a sentence what is wrong with a database or the way to it, and what to do. */
final class Neo4jFailures {
  private Neo4jFailures() {}

  /** The failure itself if it is none that a user could mend. */
  static RuntimeException explain(Neo4jException failure, ServerAddress address) {
    if (failure.code().equals("Neo.ClientError.Schema.ConstraintValidationFailed")) {
      return new Graph.AlreadyExists(failure);
    }
    String sentence =
        requireNonNullElseGet(byCode(failure.code()), () -> byConnection(failure, address));
    return sentence.isEmpty() ? failure : Problem.unavailable(sentence.formatted(address.uri()));
  }

  /** The same for a database in this process. */
  static RuntimeException explain(QueryExecutionException failure) {
    String sentence = byCode(failure.getStatusCode());
    return sentence == null ? failure : Problem.unavailable(sentence.formatted("this process"));
  }

  private static @Nullable String byCode(String code) {
    return switch (code.substring(code.lastIndexOf('.') + 1)) {
      case "Unauthorized" ->
          "Neo4j at %s did not accept the user and password. Check STEMMA_NEO4J_USER and"
              + " STEMMA_NEO4J_PASSWORD.";
      case "AuthenticationRateLimit" ->
          "Neo4j at %s did not accept the password too often. Check STEMMA_NEO4J_PASSWORD, and wait"
              + " a minute.";
      case "CredentialsExpired" ->
          "Neo4j at %s wants this user's password changed first. Change it in cypher-shell or Neo4j"
              + " Browser, and set STEMMA_NEO4J_PASSWORD to the new one.";
      case "Forbidden", "ForbiddenDueToTransactionType" ->
          "Neo4j at %s does not let this user do that. Give the user the role `architect`, which"
              + " may read, write and manage indexes and constraints.";
      case "ForbiddenOnReadOnlyDatabase", "WriteOnReadOnlyAccessDatabase", "NotALeader" ->
          "Neo4j at %s takes no writes. Make its database writable, or reach a cluster by a"
              + " neo4j:// address.";
      case "DatabaseNotFound" -> "Neo4j at %s has no such database. Check STEMMA_NEO4J_DATABASE.";
      case "NotSystemDatabaseError",
          "ConstraintCreationFailed",
          "IndexWithNameAlreadyExists",
          "ConstraintWithNameAlreadyExists",
          "IndexAlreadyExists" ->
          "The database at %s holds something else's data or indexes. Give Stemma an empty one,"
              + " with STEMMA_NEO4J_DATABASE.";
      case "MemoryPoolOutOfMemoryError", "OutOfMemoryError" ->
          "The database at %s ran out of memory. Give it a larger heap: for the embedded one, as in"
              + " JAVA_OPTS=-Xmx8g.";
      // A full disk ends so, and after it Neo4j takes no transaction until it is restarted.
      case "TransactionCommitFailed",
          "TransactionLogError",
          "TransactionStartFailed",
          "DatabaseUnavailable" ->
          "The database can store nothing now. Check that its disk has room, then restart it. What"
              + " was published before is safe.";
      default ->
          code.contains(".Security.")
              ? "Neo4j at %s refused this user's login. Check the user in Neo4j, and"
                  + " STEMMA_NEO4J_USER."
              : null;
    };
  }

  private static String byConnection(Neo4jException failure, ServerAddress address) {
    List<Throwable> causes = causesOf(failure);
    Predicate<String> says =
        words -> causes.stream().anyMatch(cause -> cause.toString().contains(words));
    boolean encrypted = address.uri().matches("\\w+\\+s.*");
    if (causes.stream().anyMatch(CertificateException.class::isInstance)) {
      return "The TLS certificate of Neo4j at %s is not trusted, or is for another name. If it is"
          + " self-signed, write +ssc for +s in STEMMA_NEO4J_URI.";
    }
    if (says.test("HTTP")) {
      return "The port of %s speaks HTTP, not Bolt. Give STEMMA_NEO4J_URI the Bolt port, which is"
          + " usually 7687.";
    }
    if (says.test("UnknownHost")) {
      return "The host of %s is not known. Check STEMMA_NEO4J_URI for a slip.";
    }
    if (says.test("SSL") || (says.test("encryption settings") && !says.test("ConnectException"))) {
      return encrypted
          ? "The server at %s does not speak TLS. Turn TLS on for its Bolt port, or drop the +s or"
              + " +ssc from STEMMA_NEO4J_URI."
          : "The server at %s ended the connection. If it requires TLS, write +s after the scheme"
              + " in STEMMA_NEO4J_URI; else check that it is still running.";
    }
    return failure instanceof ServiceUnavailableException
            || failure instanceof SessionExpiredException
        ? "The database at %s cannot be reached. Check that its server, Neo4j or Stemma, is still"
            + " running. An import that was cut short has stored nothing."
        : "";
  }

  /** With routing, what each address answered is among the suppressed. */
  private static List<Throwable> causesOf(Throwable failure) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    return Stream.concat(
            chain.stream(),
            chain.stream()
                .flatMap(each -> Stream.of(each.getSuppressed()))
                .flatMap(ExceptionUtils::stream))
        .toList();
  }
}
