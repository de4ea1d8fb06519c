package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.stemma.Stemma;
import dev.stemma.audit.Findings;
import dev.stemma.export.Export;
import dev.stemma.export.ExportRequest;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.ServerAddress;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.Progress;
import dev.stemma.ingest.Spool;
import dev.stemma.ingest.Submission;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilders;

/** One Neo4j for all tests, reached as any outside server would be. */
public final class Harness {
  private static final Neo4j NEO4J =
      Neo4jBuilders.newInProcessBuilder()
          .withDisabledServer()
          .withConfig(GraphDatabaseSettings.udc_enabled, false)
          .withConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
          .withConfig(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0)
          .build();

  public static final Map<String, String> ENVIRONMENT =
      Map.of("STEMMA_NEO4J_URI", NEO4J.boltURI().toString());
  public static final ServerAddress ADDRESS = ServerAddress.from(ENVIRONMENT).orElseThrow();
  public static final Graph GRAPH = Graph.connect(ADDRESS);
  public static final Stemma STEMMA = Stemma.open(ENVIRONMENT, Path.of("unused"), () -> {});

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(NEO4J::close));
  }

  private Harness() {}

  public static void clear() {
    GRAPH.write(Cypher.of("MATCH (n) WHERE NOT n:StemmaSchema DETACH DELETE n"));
  }

  /** How many nodes there are, the schema's own aside. */
  public static long nodeCount() {
    return GRAPH
        .read(Cypher.of("MATCH (n) WHERE NOT n:StemmaSchema RETURN count(n) AS n"))
        .get(0)
        .number("n");
  }

  public static Snapshot load(Draft... records) {
    return load(List.of(records));
  }

  public static Snapshot load(List<Draft> records) {
    return load(Uploaded.texts(DraftFiles.of(records)), ImportOptions.DEFAULTS, Progress.SILENT)
        .snapshot();
  }

  public static Importer.Imported load(
      Map<String, byte[]> files, ImportOptions options, Progress progress) {
    try (Spool spool = Uploaded.spool(files)) {
      return STEMMA.importer().importSnapshot(new Submission(spool), options, progress);
    }
  }

  public static List<Finding> findings(Snapshot snapshot) {
    return STEMMA.findings().list(snapshot, Findings.Filter.NONE, Window.ALL).items();
  }

  public static String canonical(Snapshot snapshot, String document) {
    return export(
        snapshot, new ExportRequest(ExportRequest.As.CANONICAL, document, null, null, false));
  }

  public static String export(Snapshot snapshot, ExportRequest request) {
    return text(STEMMA.exports().prepare(snapshot, request));
  }

  public static String text(Export export) {
    var out = new ByteArrayOutputStream();
    Uncheck.accept(export::writeTo, out);
    return out.toString(UTF_8);
  }
}
