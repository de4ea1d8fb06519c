package dev.stemma.ingest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Bundled;
import dev.stemma.model.Json;
import dev.stemma.model.Snapshot;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** The stories in {@code examples/}, each folder of which is one snapshot. */
public final class Examples {
  private static final String FOLDER = "examples";

  private Examples() {}

  /** Importing them again changes nothing. */
  public static List<Snapshot> importAll(Importer importer, Progress progress) {
    List<Snapshot> imported = new ArrayList<>();
    for (JsonNode example : Json.read(Bundled.text(FOLDER + "/demo.json"))) {
      String name = example.path("folder").asText();
      try (Spool spool = spool(FOLDER + "/" + name)) {
        imported.add(
            importer
                .importSnapshot(
                    new Submission(spool), new ImportOptions(name, null, false), progress)
                .snapshot());
      }
    }
    return imported;
  }

  private static Spool spool(String folder) {
    return Spool.filledBy(
        spool -> {
          for (String path : Bundled.list(folder)) {
            try (InputStream content = Bundled.open(path)) {
              spool.addFromFolder(path.substring(folder.length() + 1), content);
            }
          }
        });
  }
}
