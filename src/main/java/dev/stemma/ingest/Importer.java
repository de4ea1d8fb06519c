package dev.stemma.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.audit.FindingFilter;
import dev.stemma.audit.Findings;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.decisions.Corrections;
import dev.stemma.graph.Graph;
import dev.stemma.model.InputLimit;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoredMapping;
import dev.stemma.store.Diffs;
import dev.stemma.store.KeptFiles;
import dev.stemma.store.Snapshots;
import dev.stemma.store.Staging;
import dev.stemma.store.Stores;
import dev.stemma.support.Support;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Json;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Problem;
import dev.stemma.util.UserText;
import dev.stemma.whatif.Summaries;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.Strings;

/** Makes snapshots of files, each all or nothing. */
public record Importer(
    Graph graph,
    Staging staging,
    RuleCatalog rules,
    Snapshots snapshots,
    Stores stores,
    Diffs diffs,
    Corrections corrections,
    Findings findings,
    Support support,
    Summaries summaries,
    KeptFiles kept,
    Semaphore slots,
    Listener listener) {
  /** Told of each import that is not one made before. */
  public record Listener(Runnable onBegin, Consumer<Snapshot> onPublished) {
    public static final Listener NONE = new Listener(() -> {}, snapshot -> {});
  }

  /** The right to run one import. */
  public interface Slot extends AutoCloseable {
    @Override
    void close();
  }

  /** {@code created} is false if the same import had been made before. */
  public record Imported(Snapshot snapshot, boolean created) {}

  /** For a server, where imports share one heap: refuses at once if too many are under way. */
  public Slot admit() {
    if (!slots.tryAcquire()) {
      throw Problem.unavailable(
          "That would be "
              + InputLimit.IMPORTS.passed()
              + " at once. Try again when one has ended.");
    }
    return slots::release;
  }

  /**
   * Throws an {@link InputRefusedException} for unreadable input, and a {@link
   * StrictImportException} where strict says so.
   */
  public Imported importSnapshot(
      ImportFiles importFiles, ImportOptions options, Progress progress) {
    return importSnapshot(importFiles, rules, options, progress);
  }

  /** The same, under other rules than the usual ones. */
  public Imported importSnapshot(
      ImportFiles importFiles, RuleCatalog catalog, ImportOptions options, Progress progress) {
    ImportFiles files = readLikePredecessor(importFiles, options);
    var run =
        new ImportRun(
            graph::now,
            catalog,
            files,
            options,
            StoreImport.of(graph, stores, diffs, corrections, options),
            progress);
    if (snapshots.withId(run.id()).isEmpty()) {
      listener.onBegin().run();
      try (Staging.Lease lease = staging.begin();
          var writer = new BatchWriter(graph, lease)) {
        ImportRun.Staged staged =
            run.stage(
                writer,
                true,
                store ->
                    lease.lockLedger(store, () -> progress.report(Progress.Phase.AUDITING, 0, 1)));
        findings.save(lease.key(), staged.findings());
        files
            .worthKeeping(staged.snapshot().notices())
            .forEach(entry -> Uncheck.run(() -> keep(lease, entry)));
        if (lease.publish(
            Snapshots.propertiesOf(staged.snapshot(), staged.mapping()), run.whenPublished())) {
          remember(staged);
          listener.onPublished().accept(staged.snapshot());

          return new Imported(staged.snapshot(), true);
        }
      }
    }
    Snapshot existing = snapshots.get(run.id());
    if (options.strict()) {
      StrictImportException.refuseUnread(existing.notices());
    }
    if (options.strict() && existing.findings().error() > 0) {
      throw new StrictImportException(
          existing.findings(),
          findings.list(existing, FindingFilter.NONE, PageRequest.ALL).items());
    }
    return new Imported(
        options.name() == null ? existing : snapshots.rename(existing, options.name()), false);
  }

  /** So that neither this process nor a later one need read the whole snapshot for its summary. */
  private void remember(ImportRun.Staged staged) {
    try {
      Cancellation.ignoring(
          () -> {
            support.graphs().remember(staged.snapshot(), staged.support());
            summaries.of(staged.snapshot());
            return support.caveatsOn(staged.snapshot());
          });
    } catch (Problem problem) {
      // The snapshot is published, which no error may now deny. Whoever asks first will work it
      // out.
    }
  }

  private ImportFiles readLikePredecessor(ImportFiles files, ImportOptions options) {
    return Optional.ofNullable(options.follows())
        .flatMap(handle -> mappingLike(snapshots.get(handle), files))
        .map(files::withMapping)
        .orElse(files);
  }

  /** The mapping that a user gave for a snapshot, if these files have none and it fits them. */
  public Optional<JsonNode> mappingLike(Snapshot earlier, ImportFiles files) {
    return snapshots
        .mappingOf(earlier)
        .filter(StoredMapping::given)
        .flatMap(mapping -> files.refit(mapping.json()));
  }

  private void keep(Staging.Lease lease, ImportTempFiles.Entry entry) throws IOException {
    try (InputStream content = Files.newInputStream(entry.file().path())) {
      kept.keep(lease, new KeptFiles.Kept(entry.file().name(), entry.byName()), content);
    }
  }

  /**
   * Adds the tables that were kept with a snapshot, and the mapping given then unless there is
   * another.
   */
  public void addKept(Snapshot snapshot, ImportTempFiles spool) throws IOException {
    List<KeptFiles.Kept> files = kept.of(snapshot);
    if (files.isEmpty()) {
      throw Problem.notFound(
          "No files are kept with %s. Give them again, as a new version of it."
              .formatted(UserText.quote(snapshot.name())));
    }
    spool.suggestTitle(Strings.CS.appendIfMissing(snapshot.name(), ", settled"));
    for (KeptFiles.Kept file : files) {
      spool.addAgain(file, kept.open(snapshot, file));
    }
    Optional<StoredMapping> given = snapshots.mappingOf(snapshot).filter(StoredMapping::given);
    if (given.isPresent() && !spool.hasMapping()) {
      spool.useMapping(new ByteArrayInputStream(Json.write(given.get().json()).getBytes(UTF_8)));
    }
  }
}
