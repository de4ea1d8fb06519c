package dev.stemma.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.util.Json;
import java.util.List;

/** Sorts drafts into the files that they belong in. Each file is about ida. */
public final class DraftFiles {
  private static final List<String> EMPTY_FILES =
      List.of(
          "{\"schema\": \"capability_epistemics/v1\", \"evidence_records\": [], \"claims\": [],"
              + " \"evaluations\": []}",
          "{\"schema_version\": 1, \"subject_ref\": \"ida\", \"achievement_instances\": [],"
              + " \"milestone_events\": []}",
          "{\"schema_version\": 1, \"subject_ref\": \"ida\", \"legends\": []}",
          "{\"schema_version\": 1, \"families\": []}",
          "{\"schema\": \"capability_catalog/v1\", \"namespaces\": [{\"namespace_id\": \"wood\","
              + " \"display_name\": \"Wood\"}], \"concepts\": [], \"relations\": []}");

  private DraftFiles() {}

  /** Only those files that have a record, or else an empty epistemic file. */
  public static String[] of(List<Draft> records) {
    String[] files =
        EMPTY_FILES.stream()
            .map(empty -> (ObjectNode) Json.read(empty))
            .filter(root -> records.stream().anyMatch(record -> root.has(record.array)))
            .map(root -> filled(root, records))
            .toArray(String[]::new);
    return files.length > 0 ? files : new String[] {EMPTY_FILES.get(0)};
  }

  private static String filled(ObjectNode root, List<Draft> records) {
    records.stream()
        .filter(record -> root.has(record.array))
        .forEach(record -> root.withArrayProperty(record.array).add(record.json));
    return root.toPrettyString();
  }
}
