package dev.stemma.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.stemma.model.Severity;
import dev.stemma.util.Json;
import java.io.IOException;
import java.io.Writer;

/** The findings as the API lists them, whole, with each one's subject and triage trail. */
final class FindingsJson {
  private FindingsJson() {}

  static void write(ExportData data, Writer out) throws IOException {
    try (JsonGenerator json = Json.streamTo(out)) {
      json.writeStartObject();
      json.writePOJOField("snapshot", data.snapshot());
      json.writePOJOField("subjects", data.subjects().get());
      json.writePOJOField("caveats", data.caveats());
      json.writeBooleanField("textOmitted", data.omitsText());
      json.writeNumberField("total", data.snapshot().findings().atLeast(Severity.NOTE));
      json.writeArrayFieldStart("items");
      data.forEachFinding(json::writePOJO);
      json.writeEndArray();
      json.writeNullField("next");
      json.writeEndObject();
    }
  }
}
