package dev.stemma.graph;

import dev.stemma.util.ClasspathResources;
import dev.stemma.util.Problem;
import java.util.List;

/**
 * The store's format. Version n is what the first n files in {@code cypher/schema/} make. Their
 * statements are idempotent, so a migration that was cut short, or that two processes begin at
 * once, ends the same.
 */
final class Schema {
  private static final List<String> MIGRATIONS = ClasspathResources.list("cypher/schema");
  static final int VERSION = MIGRATIONS.size();

  private Schema() {}

  static void migrate(Graph graph) {
    int stored =
        graph.readFirst(Cypher.file("graph/schema-version")).orElseThrow().integer("version");
    refuseIfNewer(stored);
    for (int version = stored + 1; version <= VERSION; version++) {
      for (String statement :
          ClasspathResources.text(MIGRATIONS.get(version - 1)).split(";\\s*$|;\\s*\\n", 0)) {
        graph.write(Cypher.of(statement));
      }
      graph.write(Cypher.file("graph/set-schema-version").with("version", version));
    }
  }

  static void refuseIfNewer(int stored) {
    if (stored > VERSION) {
      throw Problem.badRequest(
          "This data was written by a newer Stemma: its format is version %d, and this Stemma knows up to %d. Nothing was changed. Upgrade Stemma to open it."
              .formatted(stored, VERSION));
    }
  }
}
