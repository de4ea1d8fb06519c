package dev.stemma.ingest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.stemma.audit.Auditor;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.format.DocumentFormat;
import dev.stemma.graph.Cypher;
import dev.stemma.model.Finding;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.model.StoredMapping;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** One import, from its files to a snapshot that lacks only being published. */
final class ImportRun {
  private static final int MOST_NOTICES = 1_000;

  private final InstantSource clock;
  private final RuleCatalog rules;
  private final ImportFiles importFiles;
  private final ImportOptions options;
  private final Progress progress;
  private final Optional<StoreImport> storeImport;
  private final Instant auditTime;
  private final String id;

  record Staged(
      Snapshot snapshot,
      List<Finding> findings,
      @Nullable StoredMapping mapping,
      SupportGraph support) {}

  ImportRun(
      InstantSource clock,
      RuleCatalog allRules,
      ImportFiles importFiles,
      ImportOptions options,
      Optional<StoreImport> storeImport,
      Progress progress) {
    this.clock = clock;
    this.importFiles = importFiles;
    this.options = options;
    this.progress = progress;
    rules = allRules.forFormats(importFiles.supplied());
    this.storeImport = storeImport;
    auditTime = requireNonNullElse(options.at(), clock.instant());
    id = identify();
    predecessor()
        .filter(earlier -> !earlier.family().equals(importFiles.format().family()))
        .ifPresent(
            earlier -> {
              throw Problem.badRequest(
                  "These files cannot be a new version of %s: they are of the family `%s`, and it is of `%s`. Import them by themselves."
                      .formatted(
                          UserText.quote(earlier.name()),
                          importFiles.format().family(),
                          earlier.family()));
            });
  }

  private Optional<Snapshot> predecessor() {
    return storeImport.map(StoreImport::predecessor);
  }

  List<Cypher> whenPublished() {
    return storeImport.map(StoreImport::whenPublished).orElse(List.of());
  }

  String id() {
    return id;
  }

  /** A hash of all that decides the result, so that the same import gives the same snapshot. */
  private String identify() {
    return Sha256.ofParts(
            List.of(
                importFiles.fingerprint(),
                String.valueOf(Snapshot.METHOD),
                storeImport.map(StoreImport::ledgerEdition).orElse(""),
                storeImport.map(StoreImport::predecessorId).orElse(""),
                timeInId(),
                rules.fingerprint()))
        .substring(0, 32);
  }

  /** A rule that reads the clock may find more tomorrow, so its snapshot is one for each day. */
  private String timeInId() {
    return options.at() == null && rules.readsTheClock()
        ? auditTime.truncatedTo(ChronoUnit.DAYS).toString()
        : Objects.toString(options.at(), "");
  }

  /** {@code lockLedger} holds a store's ledger until the snapshot is published or given up. */
  Staged stage(GraphWriter writer, boolean withBodies, Consumer<StoreName> lockLedger) {
    SnapshotKey key = writer.key();
    GraphLoader.Loaded loaded =
        GraphLoader.load(writer, importFiles, options.ask(), withBodies, progress);
    List<Snapshot.Notice> notices =
        firstOf(
            Stream.concat(importFiles.notices().stream(), loaded.notices().stream())
                .sorted(Comparator.comparing(Snapshot.Notice::sort).reversed())
                .toList());
    if (options.strict()) {
      StrictImportException.refuseUnread(notices);
    }
    // So that of two imports into one store, the second sees the first.
    storeImport.map(StoreImport::store).ifPresent(lockLedger);

    storeImport.ifPresent(each -> each.bindPredecessor(key, immutableKinds()));
    Auditor.Result report = audit(writer, loaded);
    List<Finding> findings =
        storeImport.map(each -> each.explain(key, report.findings())).orElse(report.findings());
    Snapshot.Counts counts = Snapshot.Counts.of(findings.stream().map(Finding::severity).toList());
    if (options.strict() && counts.error() > 0) {
      throw new StrictImportException(counts, findings);
    }

    progress.report(Progress.Phase.PUBLISHING, 0, 2);

    storeImport.ifPresent(each -> each.bind(key, key, immutableKinds()));
    Snapshot.Changes changes = storeImport.map(each -> each.changes(key)).orElse(null);
    progress.report(Progress.Phase.PUBLISHING, 1, 2);
    var snapshot =
        new Snapshot(
            id(),
            requireNonNullElse(options.name(), importFiles.title()),
            storeImport.map(StoreImport::store).orElse(null),
            counts.outcome(),
            loaded.records(),
            loaded.links(),
            counts,
            loaded.documents(),
            loaded.tables(),
            notices,
            ListUtils.union(
                report.skipped(),
                storeImport.map(each -> each.skippedAmong(rules)).orElse(List.of())),
            report.rulesRun(),
            storeImport.map(StoreImport::predecessorId).orElse(null),
            changes,
            importFiles.format().family(),
            clock.instant(),
            auditTime,
            false,
            key,
            false);
    return new Staged(snapshot, findings, loaded.mapping(), loaded.support());
  }

  /** Every request about a snapshot reads its notices, and a ZIP may have 200,000 stray files. */
  private static List<Snapshot.Notice> firstOf(List<Snapshot.Notice> notices) {
    if (notices.size() <= MOST_NOTICES) {
      return notices;
    }
    Snapshot.Notice next = notices.get(MOST_NOTICES);
    var rest =
        Snapshot.Notice.remark(
            next.file(),
            next.line(),
            "Not listed, from here on: %s. Import fewer files at once to see them."
                .formatted(English.count(notices.size() - MOST_NOTICES, "more notice")));
    return Stream.concat(notices.stream().limit(MOST_NOTICES), Stream.of(rest)).toList();
  }

  private Auditor.Result audit(GraphWriter writer, GraphLoader.Loaded loaded) {
    Map<String, Object> parameters =
        new HashMap<>(storeImport.map(StoreImport::offers).orElse(Map.of()));
    parameters.put("at", auditTime.atOffset(ZoneOffset.UTC));
    parameters.put("immutableKinds", immutableKinds());
    Set<String> available = new HashSet<>(importFiles.supplied());
    available.addAll(parameters.keySet());
    Map<String, String> companions =
        importFiles.format().documentFormats().stream()
            .collect(toMap(DocumentFormat::name, DocumentFormat::noun));
    return new Auditor(writer.graph())
        .audit(
            rules,
            new Auditor.Subject(
                writer.key(),
                available,
                loaded.names(),
                companions,
                parameters,
                loaded.readerFindings(),
                ListUtils.union(loaded.skipped(), skippedInRereading())),
            (done, total) -> progress.report(Progress.Phase.AUDITING, done, total));
  }

  private List<String> immutableKinds() {
    return importFiles.format().kinds().stream()
        .filter(kind -> kind.has(Kind.Trait.IMMUTABLE))
        .map(Kind::name)
        .toList();
  }

  private List<Snapshot.Skipped> skippedInRereading() {
    return predecessor()
        .filter(importFiles::areThoseOf)
        .map(
            earlier ->
                new Snapshot.Skipped(
                    "record-removed",
                    "The files are those of the snapshot before, so only their reading can"
                        + " differ."))
        .stream()
        .toList();
  }
}
