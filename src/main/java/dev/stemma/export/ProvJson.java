package dev.stemma.export;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Snapshots;
import dev.stemma.util.Json;
import dev.stemma.util.TextUtils;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * The graph as W3C PROV-JSON. Actors and systems are agents, and all other records entities. Links
 * that carry an origin are derivations; the others keep their type in {@code stemma:link}.
 */
final class ProvJson {
  private record Relation(String name, String from, String to) {}

  private static final List<Relation> RELATIONS =
      List.of(
          new Relation("wasDerivedFrom", "prov:generatedEntity", "prov:usedEntity"),
          new Relation("wasAttributedTo", "prov:entity", "prov:agent"),
          new Relation("wasInfluencedBy", "prov:influencee", "prov:influencer"));

  private final Graph graph;
  private final Snapshot snapshot;
  private final Redaction redaction;
  private final List<Kind> kinds;
  private final List<String> agents;
  private long links;

  ProvJson(Graph graph, Snapshot snapshot, Redaction redaction) {
    this.graph = graph;
    this.snapshot = snapshot;
    this.redaction = redaction;
    kinds = Formats.of(snapshot.family()).kinds();
    agents = kinds.stream().filter(kind -> kind.role() == Kind.Role.AGENT).map(Kind::name).toList();
  }

  void write(Writer out) throws IOException {
    try (JsonGenerator json = Json.streamTo(out)) {
      json.writeStartObject();
      json.writeObjectFieldStart("prefix");
      json.writeStringField("stemma", "urn:stemma:terms:");
      // Names are the snapshot's own, since an equal id elsewhere need not be the same thing.
      for (Kind kind : kinds) {
        json.writeStringField(
            kind.name(), "urn:stemma:snapshot:" + snapshot.id() + ":" + kind.name() + ":");
      }
      json.writeEndObject();
      writeElements(json, "entity", false);
      writeElements(json, "agent", true);
      for (Relation relation : RELATIONS) {
        json.writeObjectFieldStart(relation.name());
        graph.stream(
            query("read/all-links").with("relation", relation.name()),
            row ->
                Uncheck.run(
                    () -> json.writePOJOField("_:link" + ++links, relation(relation, row))));
        json.writeEndObject();
      }
      new Snapshots(graph).requireStillThere(snapshot);
      json.writeEndObject();
    }
  }

  private Cypher query(String file) {
    return Cypher.file(file).in(snapshot.key()).with("agents", agents);
  }

  private void writeElements(JsonGenerator json, String section, boolean wantsAgents)
      throws IOException {
    json.writeObjectFieldStart(section);
    graph.stream(
        query("read/all-records").with("wantsAgents", wantsAgents),
        row ->
            Uncheck.run(
                () -> json.writePOJOField(name(row.row("record")), element(row.row("record")))));
    json.writeEndObject();
  }

  private ObjectNode element(Row record) {
    ObjectNode element = Json.MAPPER.createObjectNode();
    element
        .putObject("prov:type")
        .put("$", "stemma:" + record.string("kind"))
        .put("type", "prov:QUALIFIED_NAME");
    if (!redaction.omitText()) {
      element.put("prov:label", record.string("title"));
    }
    Stream.of("subject", "evidenceKind", "conclusion", "missing")
        .filter(record::has)
        .forEach(key -> element.put("stemma:" + key, record.string(key)));
    Stream.of("occurredAt", "recordedAt")
        .filter(record::has)
        .forEach(
            key ->
                element
                    .putObject("stemma:" + key)
                    .put("$", record.instant(key).toString())
                    .put("type", "xsd:dateTime"));
    return element;
  }

  private ObjectNode relation(Relation relation, Row link) {
    ObjectNode statement =
        Json.MAPPER
            .createObjectNode()
            .put(relation.from(), name(link.row("from")))
            .put(relation.to(), name(link.row("to")))
            .put("stemma:link", link.string("type"));
    Row properties = link.row("properties");
    new TreeMap<>(properties.asMap())
        .forEach(
            (key, value) -> {
              if (properties.has(key)) {
                statement.put("stemma:" + key, value.toString());
              }
            });
    return statement;
  }

  private String name(Row record) {
    return record.string("kind") + ":" + TextUtils.percentEncoded(redaction.ref(record.ref()).id());
  }
}
