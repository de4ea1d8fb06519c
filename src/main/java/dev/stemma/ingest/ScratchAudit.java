package dev.stemma.ingest;

import dev.stemma.audit.Auditor;
import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.graph.ScratchGraph;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.store.Documents;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.whatif.ExposureRanking;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks files as an import would, on a scratch graph, and keeps nothing. */
public final class ScratchAudit implements AutoCloseable {
  /** A scratch graph holds one snapshot, and a short key takes less room in each record. */
  private static final SnapshotKey KEY = new SnapshotKey("0");

  private final ImportFiles importFiles;
  private final RuleCatalog rules;
  private final boolean withBodies;
  private final ScratchGraph graph;

  /** What an import would have stored. */
  public record Result(Snapshot snapshot, List<Finding> findings, SupportGraph support) {}

  /** Only fingerprints and a team's own rules need the records' bodies. */
  public ScratchAudit(ImportFiles importFiles, RuleCatalog allRules, boolean withFingerprints)
      throws IOException {
    this.importFiles = importFiles;
    rules = allRules.forFormats(importFiles.supplied());
    boolean hasOwnRules = rules.rules().stream().map(Rule::id).anyMatch(rules.guarded()::contains);
    withBodies = withFingerprints || hasOwnRules;
    graph =
        hasOwnRules
            ? ScratchGraph.whole()
            : ScratchGraph.lean(
                Stream.concat(Auditor.statementsOf(rules), Stream.of(Documents.BODIES.text()))
                    .toList());
  }

  /** Once only. {@code at} is the time that rules take as now. */
  public Result run(@Nullable Instant at, Progress progress) {
    ImportRun.Staged staged =
        new ImportRun(
                InstantSource.tick(InstantSource.system(), Duration.ofMillis(1)),
                rules,
                importFiles,
                new ImportOptions(null, null, null, at, false),
                Optional.empty(),
                progress)
            .stage(
                new ScratchWriter(graph, KEY, ScratchAudit::prepareSummary),
                withBodies,
                noStore -> {});
    return new Result(staged.snapshot(), staged.findings(), staged.support());
  }

  /** The ranking is most of a summary, needs no database, and is kept with the graph. */
  @SuppressWarnings("ReturnValueIgnored")
  private static void prepareSummary(SupportGraph support) {
    ExposureRanking.in(SnapshotAnalysis.of(support));
  }

  /** In place of {@link #close}, for a process that is about to end. */
  public void abandon() {
    graph.abandon();
  }

  @Override
  public void close() {
    graph.close();
  }
}
