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
    if (stored < VERSION) {
      requireRecentNeo4j(graph);
    }
    for (int version = stored + 1; version <= VERSION; version++) {
      for (String statement :
          ClasspathResources.text(MIGRATIONS.get(version - 1)).split(";\\s*$|;\\s*\\n", 0)) {
        graph.write(Cypher.of(statement));
      }
    }
    if (stored < 2) {
      dropIndexOfLinkTypes(graph);
    }
    if (stored == 1) {
      Migrations.toVersion2(graph);
    }
    if (stored < VERSION) {
      graph.write(Cypher.file("graph/set-schema-version").with("version", VERSION));
    }
  }

  private static void requireRecentNeo4j(Graph graph) {
    String version =
        graph
            .readFirst(
                Cypher.of(
                    "CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel' RETURN"
                        + " versions[0] AS version"))
            .orElseThrow()
            .string("version");
    if (version.matches("[1-4]\\..*|5\\.(1?\\d|2[0-5])\\..*")) {
      throw Problem.unavailable(
          "This Neo4j is version " + version + ". Upgrade it to 5.26 or later.");
    }
  }

  /** The first migration drops it by a name that not every version of Neo4j gives it. */
  private static void dropIndexOfLinkTypes(Graph graph) {
    for (Row index : graph.read(Cypher.of("SHOW LOOKUP INDEXES"))) {
      if (index.string("entityType").equals("RELATIONSHIP")) {
        graph.write(Cypher.of("DROP INDEX $name IF EXISTS").with("name", index.string("name")));
      }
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
