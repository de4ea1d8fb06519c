package dev.stemma.export;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Triage;
import dev.stemma.util.Json;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.io.Writer;
import java.util.stream.Stream;

/** The findings as SARIF 2.1.0, which code hosts and editors show at their file and line. */
final class Sarif {
  private Sarif() {}

  static void write(FindingSource findings, Writer out) throws IOException {
    Snapshot snapshot = findings.snapshot();
    try (JsonGenerator json = Json.streamTo(out)) {
      json.writeStartObject();
      json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
      json.writeStringField("version", "2.1.0");
      json.writeArrayFieldStart("runs");
      json.writeStartObject();
      json.writePOJOField("tool", tool(findings));
      json.writePOJOField("artifacts", snapshot.documents().stream().map(Sarif::artifact).toList());
      json.writeStringField("columnKind", "utf16CodeUnits");
      json.writePOJOField(
          "properties",
          object()
              .put("snapshot", snapshot.id())
              .put("textOmitted", findings.omitsText())
              .putPOJO("subjects", findings.subjects())
              .putPOJO("skipped", snapshot.skipped()));
      json.writeArrayFieldStart("results");
      findings.forEach(item -> json.writePOJO(result(item)));
      json.writeEndArray();
      json.writeEndObject();
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private static ObjectNode tool(FindingSource findings) {
    ObjectNode tool = object();
    ArrayNode rules = tool.putObject("driver").put("name", "Stemma").putArray("rules");
    for (String id : findings.snapshot().rules()) {
      ObjectNode descriptor = rules.addObject().put("id", id);
      findings
          .rule(id)
          .ifPresent(
              rule -> {
                descriptor.putObject("shortDescription").put("text", rule.expects());
                descriptor.putObject("fullDescription").put("text", rule.why());
                descriptor.putObject("help").put("text", rule.remedy());
              });
    }
    return tool;
  }

  private static ObjectNode artifact(Snapshot.Document document) {
    ObjectNode artifact = object();
    artifact.putObject("location").put("uri", uri(document.name()));
    artifact.putObject("hashes").put("sha-256", document.sha256());
    return artifact;
  }

  private static ObjectNode result(FindingSource.Item item) {
    Finding finding = item.finding();
    ObjectNode result =
        object().put("ruleId", finding.rule()).put("level", finding.severity().toString());
    // SARIF reads braces as placeholders, and square brackets as links.
    result
        .putObject("message")
        .put("text", finding.message().replaceAll("[{}]", "$0$0").replaceAll("[\\[\\]]", "\\\\$0"));
    result.putObject("partialFingerprints").put("stemmaFindingKey/v1", finding.key());
    result
        .putObject("properties")
        .put("subject", item.subject())
        .putPOJO("related", finding.related())
        .putPOJO("triage", item.trail());

    ObjectNode location = result.putArray("locations").addObject();
    location
        .putArray("logicalLocations")
        .addObject()
        .put("name", finding.record().id())
        .put("kind", finding.record().kind());
    SourceLocation place = finding.place();
    if (place != null) {
      ObjectNode physical = location.putObject("physicalLocation");
      physical.putObject("artifactLocation").put("uri", uri(place.file()));
      physical
          .putObject("region")
          .put("startLine", place.line())
          .put("startColumn", place.column());
    }
    Triage triage = finding.triage();
    if (triage != null && triage.status() == Triage.Status.ACCEPTED) {
      result
          .putArray("suppressions")
          .addObject()
          .put("kind", "external")
          .put("justification", triage.reason());
    }
    return result;
  }

  private static String uri(String file) {
    return Stream.of(file.split("/", -1)).map(TextUtils::percentEncoded).collect(joining("/"));
  }

  private static ObjectNode object() {
    return Json.MAPPER.createObjectNode();
  }
}
