package dev.stemma;

import dev.stemma.audit.ChangedRecords;
import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.audit.RuleVocabulary;
import dev.stemma.browse.Captions;
import dev.stemma.browse.Console;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.Preparations;
import dev.stemma.browse.RecordSearch;
import dev.stemma.browse.RecordViews;
import dev.stemma.browse.StoreTrends;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.EditTrail;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOriginTrail;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.export.Exports;
import dev.stemma.figure.Figures;
import dev.stemma.format.DocumentFormat;
import dev.stemma.format.all.Formats;
import dev.stemma.graph.Database;
import dev.stemma.graph.ErasedData;
import dev.stemma.graph.Graph;
import dev.stemma.graph.ServerAddress;
import dev.stemma.graph.UserQueryRunner;
import dev.stemma.ingest.BackgroundImports;
import dev.stemma.ingest.Cases;
import dev.stemma.ingest.Erasures;
import dev.stemma.ingest.Examples;
import dev.stemma.ingest.Importer;
import dev.stemma.ingest.ScratchAudit;
import dev.stemma.model.InputLimit;
import dev.stemma.reviews.DoubtfulPairs;
import dev.stemma.store.Backups;
import dev.stemma.store.Deletions;
import dev.stemma.store.Diffs;
import dev.stemma.store.Documents;
import dev.stemma.store.KeptFiles;
import dev.stemma.store.Records;
import dev.stemma.store.SnapshotCache;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Staging;
import dev.stemma.store.Stores;
import dev.stemma.store.WholeGraph;
import dev.stemma.support.Edits;
import dev.stemma.support.SameOrigins;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraphs;
import dev.stemma.util.Lazy;
import dev.stemma.util.PrivateFiles;
import dev.stemma.whatif.Retractions;
import dev.stemma.whatif.Summaries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Stemma's services over one database, each built once. The command line and the web server both
 * work through them.
 */
public record Stemma(
    RuleCatalog rules,
    Snapshots snapshots,
    Stores stores,
    Records records,
    Diffs diffs,
    Deletions deletions,
    Backups backups,
    TriageTrail triage,
    Corrections corrections,
    ChangedRecords changedRecords,
    Findings findings,
    Support support,
    SameOrigins sameOrigins,
    Edits edits,
    Cases cases,
    Summaries summaries,
    Retractions retractions,
    Importer importer,
    Examples examples,
    Erasures erasures,
    RecordSearch search,
    Captions captions,
    RecordViews recordViews,
    Lineages lineages,
    StoreTrends trends,
    Console console,
    Figures figures,
    Exports exports,
    Host host)
    implements AutoCloseable {

  /**
   * What the services run on.
   *
   * @param finishesPurges a command is the last chance for a long while, but a server that is told
   *     to stop should not wait
   */
  record Host(
      Database database, Staging staging, Preparations preparations, boolean finishesPurges) {}

  /**
   * For one command: on the Neo4j server that the environment names, or else on the data folder.
   */
  public static Stemma open(Map<String, String> environment, Path dataFolder, Runnable onWait) {
    return open(environment, dataFolder, Database.Use.COMMAND, onWait);
  }

  /** As {@link #open}, for a server: commands on the same data folder will work through it. */
  public static Stemma openShared(
      Map<String, String> environment, Path dataFolder, Runnable onWait) {
    Stemma stemma = open(environment, dataFolder, Database.Use.SERVER, onWait);
    stemma.host.database().share();
    return stemma;
  }

  /** On an empty database that vanishes when this is closed. */
  public static Stemma throwAway() {
    return over(Database.temporary(), null, Lazy.of(PrivateFiles::randomSecret), () -> {});
  }

  /** What the audited records rest on, as it would be told of a stored snapshot. */
  public static SnapshotAnalysis analysisOf(ScratchAudit.Result audit) {
    return Support.analyse(
        audit.snapshot(), audit.support(), SnapshotAnalysis.Trails.NONE, DoubtfulPairs::caveatOn);
  }

  /**
   * Tells the server that has this data open from any other, and from its own earlier runs. Empty
   * if there is none, or if the environment names a Neo4j server.
   */
  public static Optional<String> serverOn(Map<String, String> environment, Path dataFolder) {
    return ServerAddress.from(environment).isPresent()
        ? Optional.empty()
        : Database.serverOn(dataFolder);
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

  /** What a team's own rule may name, in any format. */
  public static RuleVocabulary ruleVocabulary() {
    return new RuleVocabulary(
        Formats.all().stream()
            .flatMap(format -> format.documentFormats().stream())
            .map(DocumentFormat::name)
            .toList(),
        Formats.all().stream().flatMap(format -> format.kinds().stream()).toList());
  }

  private static Stemma open(
      Map<String, String> environment, Path dataFolder, Database.Use use, Runnable onWait) {
    Database database =
        ServerAddress.from(environment)
            .map(Database::at)
            .orElseGet(() -> Database.in(dataFolder, use, onWait));
    // Not in the graph, where the console and every backup would have it.
    Supplier<String> redactionKey =
        () -> Uncheck.get(() -> PrivateFiles.secretIn(dataFolder.resolve("redaction-key")));
    Stemma stemma = over(database, use, redactionKey, new ErasedData(dataFolder)::note);
    try {
      stemma.host.staging().sweepBehind(database.isExclusive());
      return stemma;
    } catch (RuntimeException e) {
      stemma.close();
      throw e;
    }
  }

  /** {@code use} is null for a database that is thrown away. */
  private static Stemma over(
      Database database,
      Database.@Nullable Use use,
      Supplier<String> redactionKey,
      Runnable beforeErasing) {
    Graph graph = database.graph();
    RuleCatalog rules = RuleCatalog.bundled();
    var staging = new Staging(graph);
    var snapshots = new Snapshots(graph);
    var cache = new SnapshotCache(snapshots, Runtime.getRuntime().maxMemory() / 5 * 2);
    var stores = new Stores(graph, snapshots);
    var graphs =
        new SupportGraphs(graph, cache, new EditTrail(graph, cache), Formats::vocabularyOf);
    var records = new Records(graph, Formats::vocabularyOf, graphs::editsOf);
    var diffs = new Diffs(graph, snapshots, stores, cache);
    var triage = new TriageTrail(graph, cache);
    var joins = new SameOriginTrail(graph, cache);
    var retracted = new RetractionTrail(graph, cache);
    var findings = new Findings(graph, snapshots, records, triage, cache);
    var support =
        new Support(graph, cache, graphs, records, joins, retracted, DoubtfulPairs::caveatOn);
    var edits = new Edits(records, support);
    var summaries = new Summaries(support);
    var retractions = new Retractions(retracted, records, support, summaries);
    var corrections = new Corrections(graph, cache, staging, stores, triage);
    var slots = new Semaphore((int) InputLimit.IMPORTS.value());
    var search = new RecordSearch(graph, cache, graphs);
    var preparations = new Preparations(search, findings, Preparations.LARGE);
    var importer =
        new Importer(
            graph,
            staging,
            rules,
            snapshots,
            stores,
            diffs,
            corrections,
            findings,
            support,
            summaries,
            new KeptFiles(graph),
            slots,
            use == Database.Use.SERVER
                ? new Importer.Listener(preparations::yieldToImport, preparations::begin)
                : Importer.Listener.NONE);
    var captions = new Captions(graph, cache);
    var lineages = new Lineages(graph, cache, records, support);
    var sources =
        new Exports.Sources(
            snapshots,
            records,
            new Documents(graph, snapshots),
            new WholeGraph(graph, snapshots),
            findings,
            triage,
            lineages);
    return new Stemma(
        rules,
        snapshots,
        stores,
        records,
        diffs,
        new Deletions(graph, staging, stores, cache),
        new Backups(graph, staging, snapshots, stores),
        triage,
        corrections,
        new ChangedRecords(snapshots, diffs, findings, corrections),
        findings,
        support,
        new SameOrigins(joins, records, support),
        edits,
        new Cases(graph, staging, edits),
        summaries,
        retractions,
        importer,
        new Examples(importer, snapshots),
        new Erasures(graph, staging, stores, cache, graphs.trail(), beforeErasing),
        search,
        captions,
        new RecordViews(graph),
        lineages,
        new StoreTrends(findings, summaries),
        new Console(graph, lineages, new UserQueryRunner(graph, UserQueryRunner.TIME_LIMIT)),
        new Figures(records, lineages, support, retractions, captions),
        new Exports(sources, rules, support, redactionKey),
        new Host(database, staging, preparations, use == Database.Use.COMMAND));
  }

  /** Starts threads, which run until the result is closed. */
  public BackgroundImports startBackgroundImports() {
    return new BackgroundImports(host.database().graph(), importer, host.staging());
  }

  public boolean isReady() {
    return host.database().graph().isReachable();
  }

  @Override
  public void close() {
    host.preparations().close();
    try (Database database = host.database();
        Staging staging = host.staging()) {
      if (host.finishesPurges()) {
        staging.awaitPurges();
      }
    }
  }
}
