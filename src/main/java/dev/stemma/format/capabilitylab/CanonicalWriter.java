package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.stemma.format.StoredDocument;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.Json;
import dev.stemma.model.Kind;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/** Puts a document together again: its envelope, with the records back in their arrays. */
final class CanonicalWriter {
  private static final Map<String, Kind> RECORD_ARRAYS =
      Map.of(
          "evidence_records",
          Kinds.EVIDENCE,
          "claims",
          Kinds.CLAIM,
          "evaluations",
          Kinds.EVALUATION);

  private CanonicalWriter() {}

  static void write(StoredDocument document, Writer out) throws IOException {
    try (JsonGenerator json = Json.MAPPER.createGenerator(out)) {
      // An export that fails halfway must not be tidied into well-formed JSON.
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT);
      json.writeStartObject();
      for (var field : Json.read(document.envelope()).properties()) {
        json.writeFieldName(field.getKey());
        Kind kind = RECORD_ARRAYS.get(field.getKey());
        if (kind == null) {
          json.writeRawValue(CanonicalJson.write(field.getValue()));
        } else {
          json.writeStartArray();
          document.bodies().forEach(kind, body -> Uncheck.run(() -> json.writeRawValue(body)));
          json.writeEndArray();
        }
      }
      json.writeEndObject();
    }
  }
}
