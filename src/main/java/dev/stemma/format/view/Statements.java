package dev.stemma.format.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Ref;
import java.util.List;
import java.util.Map;

/** Runs a family's own Cypher on one snapshot. The files lie below the folder of its rules. */
public interface Statements {
  /** The rows of {@code cypher/rules/FAMILY/<name>.cypher}, in which {@code $snapshot} is bound. */
  List<JsonNode> run(String name, Map<String, ?> parameters);

  /** From the {@code kind} and {@code id} in a row. */
  static Ref ref(JsonNode row) {
    return new Ref(row.path("kind").asText(), row.path("id").asText());
  }
}
