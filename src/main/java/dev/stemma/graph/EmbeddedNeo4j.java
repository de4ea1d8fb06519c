package dev.stemma.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.util.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.connectors.ConnectorPortRegister;
import org.neo4j.configuration.connectors.ConnectorType;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.io.ByteUnit;
import org.neo4j.kernel.internal.GraphDatabaseAPI;
import org.neo4j.server.security.SecureHasher;
import org.neo4j.server.security.SystemGraphCredential;

/** A Neo4j inside this process, with Bolt on a free loopback port and a new password each start. */
final class EmbeddedNeo4j implements AutoCloseable {
  private static final String USER = "neo4j";
  static final String DATABASE = "neo4j";
  private static final String LOOPBACK = "127.0.0.1";

  private final DatabaseManagementService service;
  private final ServerAddress address;

  EmbeddedNeo4j(Path home) throws IOException {
    String password = PrivateFiles.randomSecret();
    boolean isNew = !Files.exists(home.resolve("data/databases/system"));
    writeInitialPassword(home, password);
    service =
        builder(home)
            .setConfig(GraphDatabaseSettings.auth_enabled, true)
            // These two bound a console query: its memory, and how late its timeout may come.
            .setConfig(
                GraphDatabaseSettings.memory_transaction_max_size,
                Math.max(ByteUnit.mebiBytes(64), Runtime.getRuntime().maxMemory() / 4))
            .setConfig(
                GraphDatabaseSettings.transaction_monitor_check_interval, Duration.ofMillis(200))
            .setConfig(BoltConnector.enabled, true)
            .setConfig(BoltConnector.listen_address, new SocketAddress(LOOPBACK, 0))
            .build();
    try {
      if (!isNew) {
        service
            .database("system")
            .executeTransactionally(
                "ALTER USER neo4j SET PASSWORD $password CHANGE NOT REQUIRED",
                Map.of("password", password));
      }
      Files.delete(initialPasswordFile(home));
      int port =
          ((GraphDatabaseAPI) service.database(DATABASE))
              .getDependencyResolver()
              .resolveDependency(ConnectorPortRegister.class)
              .getLocalAddress(ConnectorType.BOLT)
              .getPort();
      address =
          new ServerAddress(
              "bolt://" + LOOPBACK + ":" + port, USER, password, Optional.of(DATABASE));
    } catch (IOException | RuntimeException e) {
      service.shutdown();
      throw e;
    }
  }

  /** What every Neo4j that Stemma starts has in common. */
  static DatabaseManagementServiceBuilder builder(Path home) {
    // Log4j's own hook would stop the log while Neo4j is still checkpointing, which fails the stop.
    System.setProperty("log4j2.shutdownHookEnabled", "false");
    return new DatabaseManagementServiceBuilder(home)
        .setConfig(GraphDatabaseSettings.udc_enabled, false)
        .setConfig(GraphDatabaseSettings.allow_file_urls, false)
        .setConfig(GraphDatabaseSettings.pagecache_memory, ByteUnit.mebiBytes(512))
        // Old transaction logs serve only backups and clusters, and would keep deleted records.
        .setConfig(GraphDatabaseSettings.keep_logical_logs, "keep_none")
        .setConfig(GraphDatabaseSettings.logical_log_rotation_threshold, ByteUnit.mebiBytes(32))
        .setConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
        .setConfig(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0)
        .setConfig(GraphDatabaseInternalSettings.dump_diagnostics, false)
        // Otherwise a statement is planned again for each length of a list or a string that it
        // is given.
        .setConfig(GraphDatabaseInternalSettings.cypher_size_hint_parameters, false);
  }

  ServerAddress address() {
    return address;
  }

  @Override
  public void close() {
    service.shutdown();
  }

  /**
   * Does what {@code neo4j-admin dbms set-initial-password} does. Bolt opens some seconds before a
   * statement could replace the default password, so a new store must never have had it.
   */
  private static void writeInitialPassword(Path home, String password) throws IOException {
    Path file = initialPasswordFile(home);
    Files.createDirectories(file.getParent());
    String credential =
        SystemGraphCredential.createCredentialForPassword(
                password.getBytes(UTF_8), new SecureHasher())
            .serialize();
    Files.writeString(file, USER + ":" + credential + ":\n");
  }

  private static Path initialPasswordFile(Path home) {
    return home.resolve("data/dbms/auth.ini");
  }
}
