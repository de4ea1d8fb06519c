package dev.stemma.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Staging;
import dev.stemma.util.Cancellation;
import dev.stemma.util.Enums;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import dev.stemma.util.ProblemDocument;
import dev.stemma.util.RedactedException;
import dev.stemma.util.Tasks;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Imports that go on after their request has been answered. Their state is kept in the graph, so
 * that any process on the database can report on one or cancel it.
 */
public final class BackgroundImports implements AutoCloseable {
  private static final Duration REPORT_INTERVAL = Duration.ofMillis(250);
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(20);
  private static final System.Logger LOG = System.getLogger(BackgroundImports.class.getName());
  private static final Cypher UPDATE = Cypher.file("ingest/import-update");

  private final Graph graph;
  private final Importer importer;
  private final ExecutorService threads = Executors.newCachedThreadPool(Tasks.daemons("import"));
  private final Set<Job> jobs = ConcurrentHashMap.newKeySet();
  private final ExecutorService reporter =
      Tasks.repeat("progress report", REPORT_INTERVAL, () -> jobs.forEach(Job::share));
  private final ExecutorService sweeper;

  /**
   * A refusal quotes the files, so the graph, which any auditor can query, gets only its summary.
   */
  private final Cache<String, JsonNode> problems =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).maximumSize(100).build();

  /** Where an import stands. All but the first are final. */
  public enum State {
    RUNNING,
    DONE,
    FAILED,
    CANCELLED;

    @Override
    public String toString() {
      return Enums.word(this);
    }
  }

  /**
   * What a watcher is told.
   *
   * @param phase null until work has begun; {@code done} and {@code total} count within it
   * @param snapshot the id of the snapshot, once done
   * @param problem a problem document, once failed
   */
  public record Status(
      String id,
      State state,
      @Nullable String phase,
      long done,
      long total,
      @Nullable String snapshot,
      @Nullable JsonNode problem) {}

  public BackgroundImports(Graph graph, Importer importer, Staging staging) {
    this.graph = graph;
    this.importer = importer;
    sweeper = Tasks.repeat("sweep", Duration.ofMinutes(1), staging::sweep);
  }

  /** Returns once the files are spooled. */
  public Status start(Supplier<ImportTempFiles> files, ImportOptions options) {
    var job = new Job();
    Importer.Slot slot = importer.admit();
    ImportTempFiles spool = null;
    try {
      spool = files.get();
      graph.write(Cypher.file("ingest/import-begin").with("id", job.id));
    } catch (RuntimeException e) {
      slot.close();
      Optional.ofNullable(spool).ifPresent(ImportTempFiles::close);
      throw e;
    }
    jobs.add(job);
    ImportTempFiles spooled = spool;
    threads.execute(() -> job.run(slot, spooled, options));
    return status(job.id);
  }

  public Status status(String id) {
    Row row =
        graph
            .readFirst(
                Cypher.file("ingest/import").with("id", id).with("patience", Staging.PATIENCE))
            .orElseThrow(
                () ->
                    Problem.notFound(
                        "There is no such import. One that has ended is forgotten after an hour."))
            .row("import");
    State state = Enums.parse(State.class, row.string("state"));
    JsonNode problem =
        row.has("problem")
            ? requireNonNullElse(problems.getIfPresent(id), Json.read(row.string("problem")))
            : null;
    if (state == State.RUNNING && row.flag("silent")) {
      state = State.FAILED;
      problem =
          Json.MAPPER.valueToTree(
              ProblemDocument.of(503, "Stemma stopped during this import. Send the files again."));
    }
    return new Status(
        id,
        state,
        row.stringOrNull("phase"),
        row.number("done"),
        row.number("total"),
        row.stringOrNull("snapshot"),
        problem);
  }

  /** Asks an import to stop. It may still finish first: its status tells. */
  public Status cancel(String id) {
    graph.write(Cypher.file("ingest/import-cancel").with("id", id));
    jobs.stream().filter(job -> job.id.equals(id)).forEach(job -> job.cancelled = true);
    return status(id);
  }

  @Override
  public void close() {
    jobs.forEach(job -> job.cancelled = true);
    reporter.shutdown();
    sweeper.shutdown();
    threads.shutdown();
    try {
      // Each job removes its own copies of the user's files as it ends.
      threads.awaitTermination(TIME_TO_STOP.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private final class Job implements Progress {
    private final String id = UUID.randomUUID().toString();
    private volatile Map<String, Object> progress = Map.of();
    private volatile boolean cancelled;

    private void stopIfCancelled() {
      if (cancelled) {
        throw new CancellationException();
      }
    }

    @Override
    public void report(Phase phase, long done, long total) {
      stopIfCancelled();
      progress = Map.of("phase", phase.toString(), "done", done, "total", total);
    }

    void share() {
      if (graph.write(UPDATE.with("id", id).with("changes", progress)).stream()
          .anyMatch(row -> row.flag("cancelled"))) {
        cancelled = true;
      }
    }

    void run(Importer.Slot slot, ImportTempFiles spool, ImportOptions options) {
      Cancellation.watch(this::stopIfCancelled);
      try (slot;
          spool) {
        Snapshot snapshot =
            importer
                .importSnapshot(new ImportFiles(spool, options.reading()), options, this)
                .snapshot();
        end(State.DONE, Map.of("snapshot", snapshot.id()));
      } catch (CancellationException e) {
        end(State.CANCELLED, Map.of());
      } catch (Problem problem) {
        problems.put(id, Json.MAPPER.valueToTree(problem.document()));
        end(
            State.FAILED,
            Map.of(
                "problem",
                Json.write(ProblemDocument.of(problem.document().status(), problem.getMessage()))));
      } catch (RuntimeException | OutOfMemoryError e) {
        LOG.log(System.Logger.Level.ERROR, "Import " + id + " failed", RedactedException.of(e));
        end(State.FAILED, Map.of("problem", Json.write(ProblemDocument.unexpected())));
      }
    }

    private void end(State state, Map<String, Object> result) {
      Cancellation.watch(() -> {});
      jobs.remove(this);
      Map<String, Object> changes = new HashMap<>(result);
      changes.put("state", state.toString());
      graph.write(UPDATE.with("id", id).with("changes", changes));
    }
  }
}
