package dev.stemma.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.audit.Auditor;
import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.graph.Graph;
import dev.stemma.model.Sha256;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Window;
import dev.stemma.snapshots.Snapshots;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes snapshots, all or nothing, and deletes them. */
public final class Importer implements AutoCloseable {
  private final Graph graph;
  private final RuleCatalog rules;
  private final Snapshots snapshots;
  private final Findings findings;
  private final Staging staging;

  /** {@code created} is false if the same import had been made before. */
  public record Imported(Snapshot snapshot, boolean created) {}

  public Importer(Graph graph, RuleCatalog rules) {
    this.graph = graph;
    this.rules = rules;
    snapshots = new Snapshots(graph);
    findings = new Findings(graph);
    staging = new Staging(graph);
  }

  /**
   * Throws a {@link Refusal} for unreadable input, and a {@link Rejection} where strict says so.
   */
  public Imported importSnapshot(Submission submission, ImportOptions options, Progress progress) {
    RuleCatalog applicable = rules.forFamily(submission.format().family());
    String id = idOf(submission, options, applicable);
    Optional<Snapshot> existing = snapshots.withId(id);
    if (existing.isPresent()) {
      return alreadyThere(existing.get(), options);
    }

    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    Instant auditTime = requireNonNullElse(options.at(), now);
    try (Staging.Lease lease = staging.begin()) {
      GraphLoader.Loaded loaded = GraphLoader.load(graph, lease.key(), submission, progress);
      Auditor.Report report =
          new Auditor(graph)
              .audit(
                  applicable,
                  new Auditor.Subject(
                      lease.key(),
                      submission.supplied(),
                      Map.of("at", auditTime.atOffset(ZoneOffset.UTC))),
                  (done, total) -> progress.report(Progress.Phase.AUDITING, done, total));
      Snapshot.Counts counts = report.counts();
      if (options.strict() && counts.error() > 0) {
        throw new Rejection(counts, report.findings());
      }

      progress.report(Progress.Phase.PUBLISHING, 0, 2);
      findings.save(lease.key(), report.findings());
      progress.report(Progress.Phase.PUBLISHING, 1, 2);
      var snapshot =
          new Snapshot(
              id,
              requireNonNullElse(options.name(), submission.title()),
              null,
              counts.outcome(),
              loaded.records(),
              loaded.links(),
              counts,
              submission.documents(),
              submission.notices(),
              report.skipped(),
              submission.format().family(),
              now,
              auditTime,
              lease.key());
      return lease.publish(snapshot, loaded.envelopes())
          ? new Imported(snapshot, true)
          : alreadyThere(snapshots.get(id), options);
    }
  }

  private static String idOf(Submission submission, ImportOptions options, RuleCatalog rules) {
    return Sha256.ofParts(
            List.of(
                submission.fingerprint(), Objects.toString(options.at(), ""), rules.fingerprint()))
        .substring(0, 32);
  }

  private Imported alreadyThere(Snapshot snapshot, ImportOptions options) {
    if (options.strict() && snapshot.findings().error() > 0) {
      throw new Rejection(
          snapshot.findings(), findings.list(snapshot, Findings.Filter.NONE, Window.ALL).items());
    }
    return new Imported(snapshot, false);
  }

  public void delete(Snapshot snapshot) {
    staging.delete(snapshot);
  }

  /** Removes what processes that died left behind, and leaves the work of living ones alone. */
  public void sweep() {
    staging.takeAbandoned(Staging.PATIENCE).forEach(Staging.Lease::close);
  }

  /** As {@link #sweep}, for a database that no other process can be using. */
  public void sweepAll() {
    staging.takeAbandoned(Duration.ZERO).forEach(Staging.Lease::close);
  }

  @Override
  public void close() {
    staging.close();
  }
}
