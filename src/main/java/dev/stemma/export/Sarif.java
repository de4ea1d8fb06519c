package dev.stemma.export;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.audit.Rule;
import dev.stemma.audit.RuleCatalog;
import dev.stemma.format.all.Formats;
import dev.stemma.model.Caveat;
import dev.stemma.model.Finding;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SourceLocation;
import dev.stemma.model.Triage;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.StemmaVersion;
import dev.stemma.util.UserText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** Findings as SARIF 2.1.0, which code hosts and editors show at their file and line. */
public final class Sarif {
  static final String MEDIA_TYPE = "application/sarif+json";

  /** GitHub refuses a run with more. */
  static final int MOST_RESULTS = 25_000;

  private static final int MOST_SHOWN = 5000;

  private final Snapshot snapshot;
  private final List<Caveat> caveats;
  private final RuleCatalog rules;
  private final UnaryOperator<String> pathOf;
  private int results;

  /** {@code pathOf} gives a file's place in its repository. */
  Sarif(Snapshot snapshot, List<Caveat> caveats, RuleCatalog rules, UnaryOperator<String> pathOf) {
    this.caveats = caveats;
    this.snapshot = snapshot;
    this.rules = rules;
    this.pathOf = pathOf;
  }

  /** Of findings that were never stored. */
  public static Export ofAudit(
      Snapshot snapshot,
      List<Caveat> caveats,
      List<Finding> findings,
      RuleCatalog rules,
      UnaryOperator<String> pathOf) {
    return new Export(
        snapshot.name() + ".sarif",
        MEDIA_TYPE,
        List.of(),
        caveats,
        Export.inUtf8(
            out ->
                new Sarif(snapshot, caveats, rules, pathOf)
                    .write(
                        object(),
                        action ->
                            IOConsumer.forEach(
                                findings,
                                finding ->
                                    action.accept(new ExportData.Item(finding, null, List.of()))),
                        out)));
  }

  public static Optional<String> warningOn(long findings) {
    if (findings > MOST_RESULTS) {
      return Optional.of(
          "SARIF holds the gravest %s of these %s, which is the most that GitHub takes, and it shows %s. JSON and CSV hold them all."
              .formatted(
                  English.number(MOST_RESULTS),
                  English.count(findings, "finding"),
                  English.number(MOST_SHOWN)));
    }
    return findings > MOST_SHOWN
        ? Optional.of(
            "GitHub shows only the gravest %s of these %s."
                .formatted(English.number(MOST_SHOWN), English.count(findings, "finding")))
        : Optional.empty();
  }

  void write(ExportData data, Writer out) throws IOException {
    write(
        object().put("textOmitted", data.omitsText()).putPOJO("subjects", data.subjects().get()),
        data::forEachFinding,
        out);
  }

  /** {@code items} gives the gravest first. */
  private void write(
      ObjectNode properties, IOConsumer<IOConsumer<ExportData.Item>> items, Writer out)
      throws IOException {
    try (JsonGenerator json = Json.streamTo(out)) {
      json.writeStartObject();
      json.writeStringField("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
      json.writeStringField("version", "2.1.0");
      json.writeArrayFieldStart("runs");
      json.writeStartObject();
      json.writePOJOField("tool", tool());
      json.writePOJOField("artifacts", snapshot.documents().stream().map(this::artifact).toList());
      json.writeStringField("columnKind", "utf16CodeUnits");
      json.writePOJOField(
          "properties",
          properties.put("snapshot", snapshot.id()).putPOJO("skipped", snapshot.skipped()));
      json.writeArrayFieldStart("results");
      items.accept(
          item -> {
            if (++results <= MOST_RESULTS) {
              json.writePOJO(result(item));
            }
          });
      json.writeEndArray();
      json.writePOJOField("invocations", List.of(invocation()));
      json.writeEndObject();
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private ObjectNode tool() {
    ObjectNode tool = object();
    ArrayNode descriptors =
        tool.putObject("driver")
            .put("name", "Stemma")
            .put("version", StemmaVersion.current())
            .putArray("rules");
    for (String id : snapshot.rules()) {
      ObjectNode descriptor = descriptors.addObject().put("id", id);
      // A team's own rule is known to a stored snapshot only by its id.
      Optional<Rule> rule = rules.find(id);
      descriptor.putObject("shortDescription").put("text", rule.map(Rule::expects).orElse(id));
      descriptor.putObject("fullDescription").put("text", rule.map(Rule::why).orElse(id));
      descriptor.putObject("help").put("text", rule.map(Rule::remedy).orElse(id));
    }
    return tool;
  }

  /** With what was not read or is not listed, so that few results do not pass for an all-clear. */
  private ObjectNode invocation() {
    ObjectNode invocation = object().put("executionSuccessful", true);
    ArrayNode notifications = invocation.putArray("toolExecutionNotifications");
    Stream.concat(caveats.stream().map(Caveat::message), warningOn(results).stream())
        .forEach(
            text ->
                notifications.addObject().put("level", "warning").set("message", message(text)));
    return invocation;
  }

  private ObjectNode artifact(Snapshot.Document document) {
    ObjectNode artifact = object();
    artifact.putObject("location").put("uri", uri(document.name()));
    artifact.putObject("hashes").put("sha-256", document.sha256());
    return artifact;
  }

  private ObjectNode result(ExportData.Item item) {
    Finding finding = item.finding();
    ObjectNode result =
        object().put("ruleId", finding.rule()).put("level", finding.severity().toString());
    result.set("message", message(finding.message()));
    // The key outlasts a record's moving in its file. GitHub's upload adds a fingerprint of its
    // own.
    result.putObject("partialFingerprints").put("stemmaFindingKey/v1", finding.key());
    result
        .putObject("properties")
        .put("subject", item.subject())
        .putPOJO("related", finding.related())
        .putPOJO("triage", item.trail());
    result.putArray("locations").add(location(finding));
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

  /**
   * GitHub refuses a whole upload for one result without a file and a line, so the first stand in.
   */
  private ObjectNode location(Finding finding) {
    ObjectNode location = object();
    location
        .putArray("logicalLocations")
        .addObject()
        .put("name", finding.record().id())
        .put("kind", finding.record().kind());
    SourceLocation place =
        requireNonNullElse(
            finding.place(), SourceLocation.startOf(snapshot.documents().get(0).name()));
    boolean hasLines = Formats.of(snapshot.family()).hasLines(place.file());
    ObjectNode physical = location.putObject("physicalLocation");
    physical.putObject("artifactLocation").put("uri", uri(place.file()));
    physical
        .putObject("region")
        .put("startLine", hasLines ? place.line() : 1)
        .put("startColumn", hasLines ? place.column() : 1);
    if (!hasLines) {
      location.set("message", message(("Row " + place.line() + " " + place.pointer()).strip()));
    }
    return location;
  }

  /** SARIF reads braces as placeholders, and square brackets as links. */
  private static ObjectNode message(String text) {
    return object().put("text", text.replaceAll("[{}]", "$0$0").replaceAll("[\\[\\]]", "\\\\$0"));
  }

  private String uri(String file) {
    return Stream.of(pathOf.apply(file).split("/", -1))
        .map(UserText::percentEncoded)
        .collect(joining("/"));
  }

  private static ObjectNode object() {
    return Json.MAPPER.createObjectNode();
  }
}
