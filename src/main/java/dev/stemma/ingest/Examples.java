package dev.stemma.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import dev.stemma.util.Typos;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** The stories in {@code examples/}, each folder of which is one snapshot. */
public final class Examples {
  private static final String FOLDER = "examples";

  private final Importer importer;
  private final Snapshots snapshots;
  private final List<JsonNode> stories =
      Json.read(ClasspathResources.text(FOLDER + "/demo.json"))
          .valueStream()
          .filter(story -> Formats.has(story.path("family").asText()))
          .toList();
  private final AtomicInteger done = new AtomicInteger();
  private volatile CompletableFuture<List<Snapshot>> loading =
      CompletableFuture.completedFuture(List.of());

  /** How many of them are in. */
  public record Loading(int done, int total) {}

  /** A job that people come with, and the example that shows it. */
  public record Task(
      String example,
      String title,
      String question,
      String picture,
      String template,
      String guide) {}

  public Examples(Importer importer, Snapshots snapshots) {
    this.importer = importer;
    this.snapshots = snapshots;
  }

  /** The commonest first. */
  public List<Task> tasks() {
    return stories.stream()
        .filter(story -> story.has("task"))
        .sorted(Comparator.comparingInt(story -> story.at("/task/position").asInt()))
        .map(
            story ->
                new Task(
                    story.path("folder").asText(),
                    story.at("/task/title").asText(),
                    story.at("/task/question").asText(),
                    story.at("/task/picture").asText(),
                    story.at("/task/template").asText(),
                    story.at("/task/guide").asText()))
        .toList();
  }

  /** Imports them on another thread, in their order. */
  public CompletableFuture<List<Snapshot>> start() {
    loading =
        CompletableFuture.supplyAsync(
            this::importAll, work -> Tasks.daemons("examples").newThread(work).start());
    return loading;
  }

  /** Empty unless they are being imported. */
  public Optional<Loading> loading() {
    return loading.isDone()
        ? Optional.empty()
        : Optional.of(new Loading(done.get(), stories.size()));
  }

  /** A failure is for whoever started them to tell. */
  public void await() {
    loading.exceptionally(failure -> List.of()).join();
  }

  public List<Snapshot> importAll() {
    List<Snapshot> imported = new ArrayList<>();
    for (JsonNode example : stories) {
      done.set(imported.size());
      imported.add(open(example.path("folder").asText()));
    }
    return imported;
  }

  /**
   * Imports one, after any that it follows. If its name is taken, that snapshot is left as it is: a
   * newer release would make a namesake of it.
   */
  public Snapshot open(String name) {
    JsonNode example =
        Typos.choose(
            name,
            stories,
            story -> story.path("folder").asText(),
            Problem.Reason.NOT_FOUND,
            "There is no example");
    return snapshots.all().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseGet(
            () -> {
              var options =
                  new ImportOptions(
                      name,
                      example.has("store") ? new StoreName(example.path("store").asText()) : null,
                      example.has("follows") ? open(example.path("follows").asText()).id() : null,
                      null,
                      false);
              try (ImportTempFiles spool = spool(FOLDER + "/" + name)) {
                return importer
                    .importSnapshot(new ImportFiles(spool), options, Progress.SILENT)
                    .snapshot();
              }
            });
  }

  private static ImportTempFiles spool(String folder) {
    return ImportTempFiles.filledBy(
        spool -> {
          for (String path : ClasspathResources.list(folder)) {
            try (InputStream content = ClasspathResources.open(path)) {
              spool.addFromFolder(path.substring(folder.length() + 1), content);
            }
          }
        });
  }
}
