package dev.stemma.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.Formats;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.store.Snapshots;
import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Json;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The stories in {@code examples/}, each folder of which is one snapshot. */
public final class Examples {
  private static final String FOLDER = "examples";

  private Examples() {}

  /** One whose name is taken is left as it is: a newer release would make a namesake of it. */
  public static List<Snapshot> importAll(
      Importer importer, Snapshots snapshots, Progress progress) {
    List<Snapshot> stored = snapshots.all();
    Map<String, Snapshot> imported = new LinkedHashMap<>();
    for (JsonNode example : Json.read(ClasspathResources.text(FOLDER + "/demo.json"))) {
      if (!Formats.has(example.path("family").asText())) {
        continue;
      }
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
            name, importer.importSnapshot(new ImportFiles(spool), options, progress).snapshot());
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
