package dev.stemma.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.stemma.model.Severity;
import dev.stemma.util.Json;
import java.io.IOException;
import java.io.Writer;

/** The findings as the API lists them, whole, with each one's subject and triage trail. */
final class FindingsJson {
  private FindingsJson() {}

  static void write(FindingSource findings, Writer out) throws IOException {
    try (JsonGenerator json = Json.streamTo(out)) {
      json.writeStartObject();
      json.writePOJOField("snapshot", findings.snapshot());
      json.writePOJOField("subjects", findings.subjects());
      json.writeBooleanField("textOmitted", findings.omitsText());
      json.writeNumberField("total", findings.snapshot().findings().atLeast(Severity.NOTE));
      json.writeArrayFieldStart("items");
      findings.forEach(json::writePOJO);
      json.writeEndArray();
      json.writeNullField("next");
      json.writeEndObject();
    }
  }
}
