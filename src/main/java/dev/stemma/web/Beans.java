package dev.stemma.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.stemma.Stemma;
import dev.stemma.audit.ChangedRecords;
import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.browse.Captions;
import dev.stemma.browse.Console;
import dev.stemma.browse.Lineages;
import dev.stemma.browse.RecordSearch;
import dev.stemma.browse.RecordViews;
import dev.stemma.browse.StoreTrends;
import dev.stemma.browse.ViewTables;
import dev.stemma.decisions.Corrections;
import dev.stemma.decisions.TriageTrail;
import dev.stemma.export.Exports;
import dev.stemma.figure.Figures;
import dev.stemma.ingest.BackgroundImports;
import dev.stemma.ingest.Cases;
import dev.stemma.ingest.Erasures;
import dev.stemma.ingest.Examples;
import dev.stemma.ingest.Importer;
import dev.stemma.store.Backups;
import dev.stemma.store.Deletions;
import dev.stemma.store.Diffs;
import dev.stemma.store.Records;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Stores;
import dev.stemma.support.Edits;
import dev.stemma.support.SameOrigins;
import dev.stemma.support.Support;
import dev.stemma.util.Json;
import dev.stemma.web.access.Login;
import dev.stemma.whatif.Retractions;
import dev.stemma.whatif.Summaries;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** Hands the plain Java core to the resources. */
@Singleton
final class Beans {
  private final Stemma stemma = Server.stemma();

  @Produces Login login = Server.login();
  @Produces RuleCatalog rules = stemma.rules();
  @Produces Snapshots snapshots = stemma.snapshots();
  @Produces Stores stores = stemma.stores();
  @Produces Records records = stemma.records();
  @Produces Diffs diffs = stemma.diffs();
  @Produces Deletions deletions = stemma.deletions();
  @Produces Backups backups = stemma.backups();
  @Produces TriageTrail triage = stemma.triage();
  @Produces Corrections corrections = stemma.corrections();
  @Produces ChangedRecords changedRecords = stemma.changedRecords();
  @Produces Findings findings = stemma.findings();
  @Produces Support support = stemma.support();
  @Produces SameOrigins sameOrigins = stemma.sameOrigins();
  @Produces Edits edits = stemma.edits();
  @Produces Cases cases = stemma.cases();
  @Produces Summaries summaries = stemma.summaries();
  @Produces Retractions retractions = stemma.retractions();
  @Produces Importer importer = stemma.importer();
  @Produces Examples examples = stemma.examples();
  @Produces Erasures erasures = stemma.erasures();
  @Produces RecordSearch search = stemma.search();
  @Produces Captions captions = stemma.captions();
  @Produces RecordViews recordViews = stemma.recordViews();
  @Produces ViewTables viewTables = new ViewTables(recordViews, stemma.records(), captions);
  @Produces Lineages lineages = stemma.lineages();
  @Produces StoreTrends trends = stemma.trends();
  @Produces Console console = stemma.console();
  @Produces Figures figures = stemma.figures();
  @Produces Exports exports = stemma.exports();

  @Produces
  @Singleton
  ObjectMapper json() {
    return Json.MAPPER;
  }

  @Produces
  @Singleton
  @Startup
  BackgroundImports backgroundImports() {
    return stemma.startBackgroundImports();
  }

  void stop(@Disposes BackgroundImports imports) {
    imports.close();
  }

  @Produces
  @Singleton
  @Readiness
  HealthCheck database() {
    return () -> HealthCheckResponse.named("database").status(stemma.isReady()).build();
  }
}
