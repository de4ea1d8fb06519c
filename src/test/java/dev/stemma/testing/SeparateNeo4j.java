package dev.stemma.testing;

import java.nio.file.Path;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;
import org.neo4j.io.ByteUnit;

/**
 * A Neo4j server in a process of its own, for {@code scripts/servers.py}, which runs this file by
 * itself. Its arguments are a folder and a loopback port.
 */
public final class SeparateNeo4j {
  private SeparateNeo4j() {}

  public static void main(String... args) throws InterruptedException {
    var address = new SocketAddress("127.0.0.1", Integer.parseInt(args[1]));
    new DatabaseManagementServiceBuilder(Path.of(args[0]))
        .setConfig(GraphDatabaseSettings.udc_enabled, false)
        .setConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
        .setConfig(GraphDatabaseSettings.pagecache_memory, ByteUnit.mebiBytes(256))
        .setConfig(BoltConnector.enabled, true)
        .setConfig(BoltConnector.listen_address, address)
        .setConfig(BoltConnector.advertised_address, address)
        .build();
    System.out.println("ready");
    Thread.currentThread().join();
  }
}
