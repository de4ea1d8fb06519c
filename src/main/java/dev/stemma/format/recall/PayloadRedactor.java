package dev.stemma.format.recall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.json.CanonicalJson;
import java.util.List;

/** Takes out of an event what must never be stored: payload text, and whatever it restricts. */
final class PayloadRedactor {
  private static final JsonNode WITHHELD =
      CanonicalJson.object().put("reason", "not stored by Stemma").put("state", "withheld");

  private PayloadRedactor() {}

  static boolean disclosesWhatItRestricts(Event event) {
    return (event.withholdsItsCount() && event.get("completion.hit_count").isKnown())
        || event.restrictedPaths().stream().flatMap(event.root()::everyAt).anyMatch(Field::isKnown);
  }

  static Event appliedTo(Event event) {
    JsonNode copy = event.root().json().deepCopy();
    withhold(copy, List.of("candidates", "payload"));
    event.restrictedPaths().forEach(path -> withhold(copy, path));
    if (event.withholdsItsCount()) {
      withhold(copy, List.of("completion", "hit_count"));
    }
    return new Event(copy);
  }

  private static void withhold(JsonNode root, List<String> path) {
    String key = path.get(path.size() - 1);
    for (Field holder : new Field(root).everyAt(path.subList(0, path.size() - 1)).toList()) {
      if (holder.json() instanceof ObjectNode object && holder.get(key).isKnown()) {
        object.set(key, WITHHELD);
      }
    }
  }
}
