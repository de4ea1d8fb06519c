package dev.stemma.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import dev.stemma.util.Tasks;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  public Examples(Importer importer, Snapshots snapshots) {
    this.importer = importer;
    this.snapshots = snapshots;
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

  /** One whose name is taken is left as it is: a newer release would make a namesake of it. */
  public List<Snapshot> importAll() {
    List<Snapshot> stored = snapshots.all();
    Map<String, Snapshot> imported = new LinkedHashMap<>();
    for (JsonNode example : stories) {
      done.set(imported.size());
      String name = example.path("folder").asText();
      Optional<Snapshot> there =
          stored.stream().filter(each -> each.name().equals(name)).findFirst();
      if (there.isPresent()) {
        imported.put(name, there.get());
        continue;
      }
      StoreName store = example.has("store") ? new StoreName(example.path("store").asText()) : null;
      Snapshot predecessor = imported.get(example.path("follows").asText());
      var options =
          new ImportOptions(
              name, store, predecessor == null ? null : predecessor.id(), null, false);
      try (ImportTempFiles spool = spool(FOLDER + "/" + name)) {
        imported.put(
            name,
            importer.importSnapshot(new ImportFiles(spool), options, Progress.SILENT).snapshot());
      }
    }
    return List.copyOf(imported.values());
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
