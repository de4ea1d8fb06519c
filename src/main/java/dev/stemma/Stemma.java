package dev.stemma;

import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.browse.Captions;
import dev.stemma.browse.Console;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordSearch;
import dev.stemma.browse.RecordViews;
import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.export.Exports;
import dev.stemma.figure.Figures;
import dev.stemma.format.Formats;
import dev.stemma.graph.Database;
import dev.stemma.graph.ErasedData;
import dev.stemma.graph.Graph;
import dev.stemma.graph.ServerAddress;
import dev.stemma.graph.UserQueryRunner;
import dev.stemma.ingest.BackgroundImports;
import dev.stemma.ingest.Erasures;
import dev.stemma.ingest.Examples;
import dev.stemma.ingest.Importer;
import dev.stemma.store.Backups;
import dev.stemma.store.Deletions;
import dev.stemma.store.Diffs;
import dev.stemma.store.Documents;
import dev.stemma.store.Records;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Staging;
import dev.stemma.store.Stores;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.Retractions;
import dev.stemma.support.Support;
import dev.stemma.util.PrivateFiles;
import dev.stemma.util.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/**
 * Stemma's services over one database. The command line and the web server both work through it.
 */
public final class Stemma implements AutoCloseable {
  private final Database database;
  private final Graph graph;
  private final RuleCatalog rules = RuleCatalog.bundled();
  private final Staging staging;
  private final Importer importer;
  private final Support support;
  private final Console console;
  private final Captions captions;
  private final RecordSearch search;
  private final Findings findings;
  private final Lineages lineages;
  private final Corrections corrections;
  private final Diffs diffs;
  private final Examples examples;

  /**
   * A command is the last chance for a long while. A server that is told to stop should not wait.
   */
  private final boolean finishesPurges;

  private final Supplier<String> redactionKey;

  private final Runnable beforeErasing;

  private Stemma(
      Database database,
      boolean finishesPurges,
      Supplier<String> redactionKey,
      Runnable beforeErasing) {
    this.beforeErasing = beforeErasing;
    this.redactionKey = redactionKey;
    this.finishesPurges = finishesPurges;
    this.database = database;
    graph = database.graph();
    support = new Support(graph, Formats::vocabularyOf);
    staging = new Staging(graph);
    importer = new Importer(graph, staging, rules, support);
    captions = new Captions(graph);
    diffs = new Diffs(graph);
    examples = new Examples(importer, new Snapshots(graph));
    search = new RecordSearch(graph);
    findings = new Findings(graph);
    lineages = new Lineages(graph, support);
    corrections = new Corrections(graph, staging, findings.triage());
    console = new Console(graph, new UserQueryRunner(graph, UserQueryRunner.TIME_LIMIT));
  }

  /**
   * For one command: on the Neo4j server that the environment names, or else on the data folder.
   */
  public static Stemma open(Map<String, String> environment, Path dataFolder, Runnable onWait) {
    return over(locate(environment, dataFolder, Database.Use.COMMAND, onWait), dataFolder, true);
  }

  /** As {@link #open}, for a server: commands on the same data folder will work through it. */
  public static Stemma openShared(
      Map<String, String> environment, Path dataFolder, Runnable onWait) {
    Stemma stemma =
        over(locate(environment, dataFolder, Database.Use.SERVER, onWait), dataFolder, false);
    stemma.database.share();
    return stemma;
  }

  /** On an empty database that vanishes when this is closed. */
  public static Stemma throwAway() {
    return new Stemma(
        Database.temporary(), false, Tasks.once(PrivateFiles::randomSecret), () -> {});
  }

  /**
   * Takes what was erased off the disk, for a caller that has no Stemma open. False if it is still
   * there: another process holds the data folder, or the database is a server's.
   */
  public static boolean finishErasing(Map<String, String> environment, Path dataFolder)
      throws IOException {
    return ServerAddress.from(environment).isEmpty()
        && new ErasedData(dataFolder).remove(Backups::copy);
  }

  private static Database locate(
      Map<String, String> environment, Path dataFolder, Database.Use use, Runnable onWait) {
    return ServerAddress.from(environment)
        .map(Database::at)
        .orElseGet(() -> Database.in(dataFolder, use, onWait));
  }

  private static Stemma over(Database database, Path dataFolder, boolean finishesPurges) {
    // Not in the graph, where the console and every backup would have it.
    var stemma =
        new Stemma(
            database,
            finishesPurges,
            () -> Uncheck.get(() -> PrivateFiles.secretIn(dataFolder.resolve("redaction-key"))),
            new ErasedData(dataFolder)::note);
    try {
      stemma.staging.sweepBehind(database.isExclusive());
      return stemma;
    } catch (RuntimeException e) {
      stemma.close();
      throw e;
    }
  }

  public RuleCatalog rules() {
    return rules;
  }

  public Importer importer() {
    return importer;
  }

  /** Starts threads, which run until the result is closed. */
  public BackgroundImports startBackgroundImports() {
    return new BackgroundImports(graph, importer, staging);
  }

  public Snapshots snapshots() {
    return new Snapshots(graph);
  }

  public Stores stores() {
    return new Stores(graph);
  }

  public Diffs diffs() {
    return diffs;
  }

  public Examples examples() {
    return examples;
  }

  public Deletions deletions() {
    return new Deletions(graph, staging, support::forget);
  }

  public Erasures erasures() {
    return new Erasures(graph, staging, support, beforeErasing);
  }

  public Backups backups() {
    return new Backups(graph, staging);
  }

  public Findings findings() {
    return findings;
  }

  public Corrections corrections() {
    return corrections;
  }

  public StoreTrends trends() {
    return new StoreTrends(findings, support);
  }

  public Retractions retractions() {
    return new Retractions(graph, records(), support);
  }

  public Records records() {
    return new Records(graph, Formats::vocabularyOf);
  }

  public RecordSearch search() {
    return search;
  }

  public Captions captions() {
    return captions;
  }

  public RecordViews recordViews() {
    return new RecordViews(graph);
  }

  public Lineages lineages() {
    return lineages;
  }

  public Figures figures() {
    return new Figures(lineages, support, captions);
  }

  public Exports exports() {
    return new Exports(
        new Exports.Sources(
            records(),
            new Documents(graph),
            new WholeGraph(graph),
            findings(),
            triage(),
            lineages()),
        rules,
        support,
        redactionKey);
  }

  public Support support() {
    return support;
  }

  public TriageTrail triage() {
    return findings.triage();
  }

  public Console console() {
    return console;
  }

  public boolean isReady() {
    return graph.isReachable();
  }

  @Override
  public void close() {
    try (database;
        staging) {
      if (finishesPurges) {
        staging.awaitPurges();
      }
    }
  }
}
