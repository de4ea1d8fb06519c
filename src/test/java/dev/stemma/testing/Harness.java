package dev.stemma.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.stemma.Stemma;
import dev.stemma.audit.FindingFilter;
import dev.stemma.export.Export;
import dev.stemma.export.ExportRequest;
import dev.stemma.format.view.Cell;
import dev.stemma.format.view.Section;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.graph.ServerAddress;
import dev.stemma.ingest.ImportFiles;
import dev.stemma.ingest.ImportOptions;
import dev.stemma.ingest.ImportTempFiles;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.Progress;
import dev.stemma.model.Finding;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Staging;
import dev.stemma.util.PageRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.harness.Neo4j;
import org.neo4j.harness.Neo4jBuilder;
import org.neo4j.harness.Neo4jBuilders;

/** One Neo4j for all tests, reached as any outside server would be. */
public final class Harness {
  private static final Neo4j NEO4J = neo4j().build();

  public static final Map<String, String> ENVIRONMENT =
      Map.of("STEMMA_NEO4J_URI", NEO4J.boltURI().toString());
  public static final ServerAddress ADDRESS = ServerAddress.from(ENVIRONMENT).orElseThrow();
  public static final Graph GRAPH = Graph.connect(ADDRESS);
  public static final Stemma STEMMA =
      Stemma.open(ENVIRONMENT, Path.of("target", "harness-data"), () -> {});

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(NEO4J::close));
  }

  private Harness() {}

  public static Neo4jBuilder neo4j() {
    return Neo4jBuilders.newInProcessBuilder()
        .withDisabledServer()
        .withConfig(GraphDatabaseSettings.udc_enabled, false)
        .withConfig(GraphDatabaseSettings.preallocate_logical_logs, false)
        .withConfig(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0)
        // Tests keep emptying the database, and planning each rule anew for that took most of
        // their time.
        .withConfig(GraphDatabaseSettings.cypher_min_replan_interval, Duration.ofDays(1))
        .withConfig(GraphDatabaseInternalSettings.cypher_size_hint_parameters, false);
  }

  public static void clear() {
    GRAPH.write(Cypher.of("MATCH (n) WHERE NOT n:StemmaSchema DETACH DELETE n"));
  }

  /** As another process would. */
  public static void sweep() {
    try (var staging = new Staging(GRAPH)) {
      staging.sweep();
    }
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

  public static Snapshot load(Map<String, byte[]> files) {
    return load(files, ImportOptions.DEFAULTS, Progress.SILENT).snapshot();
  }

  /** All that a page's record view shows for a record, as text: a line for each fact or row. */
  public static String recordView(Snapshot snapshot, String kind, String id) {
    var text = new StringJoiner("\n");
    Function<List<Cell>, String> shown =
        cells ->
            cells.stream()
                .map(
                    cell ->
                        (cell.text().isEmpty() && cell.link() != null
                                ? cell.link().id()
                                : cell.text())
                            + (cell.tone() == Cell.Tone.PLAIN ? "" : " <" + cell.tone() + ">"))
                .collect(joining(", "));
    for (Section section :
        STEMMA.recordViews().of(snapshot, STEMMA.records().get(snapshot, new Ref(kind, id)))) {
      if (section.isEmpty()) {
        continue;
      }
      text.add(section.heading()).add(section.getRemark()).add(section.getText());
      section
          .getFunnel()
          .forEach(step -> text.add(step.name() + ": " + shown.apply(List.of(step.count()))));
      section.getFacts().forEach(fact -> text.add(fact.name() + ": " + shown.apply(fact.values())));
      section
          .getTable()
          .rows(List.of(), PageRequest.ALL)
          .items()
          .forEach(row -> text.add(row.stream().map(shown).collect(joining(" | "))));
    }
    return text.toString();
  }

  public static Importer.Imported load(
      Map<String, byte[]> files, ImportOptions options, Progress progress) {
    try (ImportTempFiles spool = Uploaded.spool(files)) {
      return STEMMA.importer().importSnapshot(new ImportFiles(spool), options, progress);
    }
  }

  public static List<Finding> findings(Snapshot snapshot) {
    return STEMMA.findings().list(snapshot, FindingFilter.NONE, PageRequest.ALL).items();
  }

  public static String canonical(Snapshot snapshot, String document) {
    return export(
        snapshot, Harness.request(ExportRequest.As.CANONICAL, document, null, null, false));
  }

  public static String export(Snapshot snapshot, ExportRequest request) {
    return text(STEMMA.exports().prepare(snapshot, request));
  }

  public static String text(Export export) {
    var out = new ByteArrayOutputStream();
    Uncheck.accept(export::writeTo, out);
    return out.toString(UTF_8);
  }

  /** With what its headers are made from, and unpacked if it is a ZIP, as a workbook is. */
  public static String everyByteOf(Export export) {
    var bytes = new ByteArrayOutputStream();
    Uncheck.accept(export::writeTo, bytes);
    var all =
        new StringBuilder(
            export.fileName() + export.subjects() + export.caveats() + bytes.toString(UTF_8));
    // A workbook's entries have their sizes only in the directory at its end.
    if (!bytes.toString(UTF_8).startsWith("PK")) {
      return all.toString();
    }
    try (ZipFile zip = ZipFile.builder().setByteArray(bytes.toByteArray()).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        all.append(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return all.toString();
  }

  /**
   * Its records, links and findings, a line for each, with nothing of how its files were laid out.
   */
  public static List<String> contentOf(Snapshot snapshot) {
    return GRAPH.read(
        Cypher.of(
                """
                CALL () {
                  MATCH (r:Record {snapshot: $snapshot})
                  RETURN 'record ' + r.kind + ' ' + r.id + ' ' + coalesce(r.body, '') AS line
                  UNION ALL
                  MATCH (a:Record {snapshot: $snapshot})-[link]->(b)
                  RETURN 'link ' + a.id + ' ' + type(link) + ' ' + b.id AS line
                  UNION ALL
                  MATCH (f:Finding {snapshot: $snapshot})
                  RETURN 'finding ' + f.rule + ' ' + f.key AS line
                }
                RETURN line ORDER BY line
                """)
            .in(snapshot.key()),
        row -> row.string("line"));
  }

  /** Every property of every node and link that belongs to it. */
  public static String everythingStoredOf(Snapshot snapshot) {
    return GRAPH
        .read(
            Cypher.of(
                    "MATCH (n) WHERE $snapshot IN [n.snapshot, n.key] RETURN properties(n) AS node,"
                        + " [(n)-[link]->() | properties(link)] AS links")
                .in(snapshot.key()),
            Row::asMap)
        .toString();
  }

  public static ExportRequest request(ExportRequest.As as) {
    return request(as, null, null, null, false);
  }

  public static ExportRequest request(
      ExportRequest.As as, String document, String subject, String claim, boolean omitText) {
    return new ExportRequest(
        as, document, subject, claim, null, null, omitText, Set.of(), ExportRequest.Cover.NONE);
  }

  /** With a staging and slots of its own, as another process has. */
  public static Importer importerOn(Staging staging) {
    return new Importer(
        GRAPH,
        staging,
        STEMMA.rules(),
        STEMMA.snapshots(),
        STEMMA.stores(),
        STEMMA.diffs(),
        STEMMA.corrections(),
        STEMMA.findings(),
        STEMMA.support(),
        STEMMA.summaries(),
        STEMMA.importer().kept(),
        new Semaphore((int) InputLimit.IMPORTS.value()),
        Importer.Listener.NONE);
  }
}
