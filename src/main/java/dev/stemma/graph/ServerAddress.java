package dev.stemma.graph;

import java.util.Map;
import java.util.Optional;

/** How to reach a Neo4j server. Without a database, the user's home database is used. */
public record ServerAddress(String uri, String user, String password, Optional<String> database) {
  /** The server that the environment names, if it names one. */
  public static Optional<ServerAddress> from(Map<String, String> environment) {
    return setting(environment, "URI")
        .map(
            uri ->
                new ServerAddress(
                    uri,
                    setting(environment, "USER").orElse("neo4j"),
                    setting(environment, "PASSWORD").orElse(""),
                    setting(environment, "DATABASE")));
  }

  private static Optional<String> setting(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get("STEMMA_NEO4J_" + name))
        .filter(value -> !value.isEmpty());
  }

  /** Leaves out the password. */
  @Override
  public String toString() {
    return user + " at " + uri;
  }
}
