package dev.stemma.graph;

import dev.stemma.util.Cancellation;
import dev.stemma.util.Lazy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.dbms.api.DatabaseManagementService;
import org.neo4j.driver.Values;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.QueryExecutionException;
import org.neo4j.graphdb.Result;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.schema.IndexDefinition;

/**
 * A Neo4j that only this process can reach: it has no port, and so needs no login. It holds one
 * snapshot, whose records a statement finds by their labels. Neo4j passes over a hint at an index
 * that is not there.
 */
final class InProcess implements Statements, AutoCloseable {
  private static final String BY_KEY = "{key:";

  private final DatabaseManagementService service;
  private final GraphDatabaseService database;

  /** Most audits look no record up by its key, and are spared the index. */
  private final Supplier<IndexDefinition> keyIndex = Lazy.of(this::indexKeys);

  InProcess(Path home) {
    service =
        EmbeddedNeo4j.builder(home)
            .setConfig(GraphDatabaseSettings.auth_enabled, false)
            .setConfig(GraphDatabaseSettings.preallocate_store_files, false)
            .setConfig(GraphDatabaseSettings.debug_log_enabled, false)
            // This one of Neo4j's two parsers needs no time to warm up.
            .setConfig(GraphDatabaseInternalSettings.cypher_parser_antlr_enabled, false)
            .build();
    database = service.database(EmbeddedNeo4j.DATABASE);
  }

  @Override
  public List<Row> read(Cypher statement) {
    List<Row> rows = new ArrayList<>();
    stream(statement, rows::add);
    return rows;
  }

  @Override
  public List<Row> write(Cypher statement) {
    return read(statement);
  }

  @Override
  @SuppressWarnings("ReturnValueIgnored") // The index need only be there.
  public void stream(Cypher statement, Consumer<Row> action) {
    if (statement.text().contains(BY_KEY)) {
      keyIndex.get();
    }
    try (Transaction tx = database.beginTx()) {
      try (Result result = tx.execute(statement.pinned(), statement.parameters())) {
        result.forEachRemaining(
            row -> {
              Cancellation.check();
              action.accept(new Row(Values.value(row)));
            });
      }
      tx.commit();
    } catch (QueryExecutionException e) {
      throw Neo4jFailures.explain(e);
    }
  }

  private IndexDefinition indexKeys() {
    IndexDefinition index;
    try (Transaction tx = database.beginTx()) {
      index = tx.schema().indexFor(Label.label("Record")).on("key").create();
      tx.commit();
    }
    try (Transaction tx = database.beginTx()) {
      tx.schema().awaitIndexOnline(index, 1, TimeUnit.DAYS);
    }
    return index;
  }

  @Override
  public Graph overBolt() {
    throw new IllegalStateException("This graph was not opened for users' Cypher");
  }

  @Override
  public void close() {
    service.shutdown();
  }
}
