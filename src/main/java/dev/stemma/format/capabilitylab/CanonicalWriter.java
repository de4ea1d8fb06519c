package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Kind;
import dev.stemma.model.StoredDocument;
import dev.stemma.util.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;

/** Puts a document together again: its envelope, with the records back in their places. */
final class CanonicalWriter {
  private static final Map<String, Kind> RECORD_ARRAYS =
      Map.of(
          "evidence_records",
          Kinds.EVIDENCE,
          "claims",
          Kinds.CLAIM,
          "evaluations",
          Kinds.EVALUATION,
          "achievement_instances",
          Kinds.ACHIEVEMENT,
          "milestone_events",
          Kinds.MILESTONE,
          "legends",
          Kinds.LEGEND,
          "families",
          Kinds.FAMILY,
          "concepts",
          Kinds.CONCEPT);

  private CanonicalWriter() {}

  static void write(StoredDocument document, Writer out) throws IOException {
    try (JsonGenerator json = Json.streamTo(out)) {
      Consumer<String> writeBody = body -> Uncheck.run(() -> json.writeRawValue(body));
      json.writeStartObject();
      for (var field : Json.read(document.envelope()).properties()) {
        json.writeFieldName(field.getKey());
        Kind kind = RECORD_ARRAYS.get(field.getKey());
        if (kind != null) {
          json.writeStartArray();
          forEachInOrder(document, kind, writeBody);
          json.writeEndArray();
        } else if (field.getKey().equals("legend")) {
          forEachInOrder(document, Kinds.LEGEND, writeBody);
        } else {
          json.writeRawValue(CanonicalJson.write(field.getValue()));
        }
      }
      json.writeEndObject();
    }
  }

  private static void forEachInOrder(StoredDocument document, Kind kind, Consumer<String> action) {
    if (!kind.equals(Kinds.FAMILY) && !kind.equals(Kinds.CONCEPT)) {
      document.bodies().forEach(kind, action);
      return;
    }
    SortedMap<String, String> entries = new TreeMap<>(CatalogShapes.QUALIFIED_ORDER);
    document
        .bodies()
        .forEach(kind, body -> entries.put(Json.read(body).path(Kinds.idKey(kind)).asText(), body));
    entries.values().forEach(action);
  }
}
