package dev.stemma.benchmark;

import dev.stemma.Stemma;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Database;
import dev.stemma.graph.Graph;
import dev.stemma.ingest.ImportOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The baseline: the graph that an import makes, loaded the usual way, with {@code UNWIND} and
 * {@code MERGE}. Its rows are ready in memory, so it neither reads a file nor runs a rule.
 */
record PlainLoad(Map<String, List<Object>> nodesByLabel, Map<String, List<Object>> linksByType) {
  private static final int BATCH_SIZE = 10_000;
  private static final Cypher NODES =
      Cypher.of(
          """
          MATCH (record:Record)
          RETURN [label IN labels(record) WHERE label <> 'Record'][0] AS batch, properties(record) AS row\
          """);
  private static final Cypher LINKS =
      Cypher.of(
          """
          MATCH (from:Record)-[link]->(to)
          RETURN type(link) AS batch, {from: from.key, to: to.key, properties: properties(link)} AS row\
          """);
  private static final Cypher MERGE_NODES =
      Cypher.of(
          """
          UNWIND $rows AS row
          MERGE (record:Record {key: row.key})
          SET record:{{batch}}, record += row\
          """);
  private static final Cypher MERGE_LINKS =
      Cypher.of(
          """
          UNWIND $rows AS row
          MATCH (from:Record {key: row.from})
          MATCH (to:Record {key: row.to})
          MERGE (from)-[link:{{batch}}]->(to)
          SET link += row.properties\
          """);

  /** Imports the file and reads the graph back, so that both loads are sure to be of one graph. */
  static PlainLoad ofGraphFrom(Path file) {
    try (Stemma stemma = Stemma.throwAway()) {
      Trial.importFile(stemma.importer(), file, ImportOptions.DEFAULTS);
      return new PlainLoad(
          rows(stemma.importer().graph(), NODES), rows(stemma.importer().graph(), LINKS));
    }
  }

  private static Map<String, List<Object>> rows(Graph graph, Cypher query) {
    Map<String, List<Object>> rows = new TreeMap<>();
    graph.stream(
        query,
        row ->
            rows.computeIfAbsent(row.string("batch"), key -> new ArrayList<>())
                .add(row.row("row").asMap()));
    return rows;
  }

  double time() {
    try (Database database = Database.temporary()) {
      return Trial.seconds(
          () -> {
            merge(database.graph(), MERGE_NODES, nodesByLabel);
            merge(database.graph(), MERGE_LINKS, linksByType);
          });
    }
  }

  private static void merge(Graph graph, Cypher statement, Map<String, List<Object>> batches) {
    batches.forEach(
        (name, rows) -> {
          for (int start = 0; start < rows.size(); start += BATCH_SIZE) {
            graph.write(
                statement
                    .fill("batch", name)
                    .with("rows", rows.subList(start, Math.min(rows.size(), start + BATCH_SIZE))));
          }
        });
  }
}
