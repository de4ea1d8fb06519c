package dev.stemma.graph;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import dev.stemma.util.Sha256;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Brings what store format 1 holds up to format 2, in a database or from a backup. It does no harm
 * to data that has had it, and spells out the formats as they were, since the code moves on.
 */
public final class Migrations {
  private Migrations() {}

  static void toVersion2(Graph graph) {
    for (Row row : graph.read(Cypher.file("graph/migration-snapshots"))) {
      graph.write(
          Cypher.file("graph/migration-set-snapshot")
              .with("properties", ofSnapshot(row.row("snapshot").asMap())));
    }
    ofMarks(graph);
  }

  /** Every notice gets a sort, and the snapshot the number of the method that made its findings. */
  public static Map<String, Object> ofSnapshot(Map<String, Object> properties) {
    Map<String, Object> migrated = new HashMap<>(properties);
    migrated.values().removeIf(Objects::isNull);
    migrated.putIfAbsent("method", requireNonNullElse(migrated.remove("supportVersion"), 1L));
    JsonNode notices = Json.read(String.valueOf(properties.get("notices")));
    notices
        .valueStream()
        .filter(notice -> !notice.hasNonNull("sort"))
        .forEach(notice -> ((ObjectNode) notice).put("sort", "remark"));
    migrated.put("notices", Json.write(notices));
    return migrated;
  }

  /** Every mark gets the slot of its finding, by which it lapses rather than vanishes. */
  public static void ofMarks(Graph graph) {
    Map<String, String> slots =
        graph.read(Cypher.file("graph/migration-unslotted-marks")).stream()
            .collect(
                toMap(
                    row -> row.string("key"),
                    row ->
                        Sha256.ofParts(
                                List.of(row.string("rule"), row.string("kind"), row.string("id")))
                            .substring(0, 32)));
    if (!slots.isEmpty()) {
      graph.write(Cypher.file("graph/migration-set-slots").with("slots", slots));
    }
  }
}
