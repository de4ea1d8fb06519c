package dev.stemma.format.capabilitylab;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How families and concepts become nodes, and how other records link to them. */
final class CatalogRecords {
  private CatalogRecords() {}

  static ParsedRecord family(JsonNode body, SourceLocation place) {
    return entry(Kinds.FAMILY, body, place).titled(body.path("name").asText());
  }

  static ParsedRecord concept(JsonNode body, SourceLocation place, List<JsonNode> relations) {
    return entry(Kinds.CONCEPT, body, place)
        .field("namespace", CatalogShapes.namespaceOf(body.path("capability_id").asText()))
        .links(relations.stream().map(CatalogRecords::relation))
        .titled(body.path("name").asText());
  }

  /** From a ref such as {@code wood:joints@2} to the catalog's entry, at whatever revision. */
  static Link toEntry(LinkType type, Kind kind, JsonNode versionedRef) {
    String[] parts = versionedRef.asText().split("@", 2);
    return new Link(type, kind, parts[0], Map.of("revision", parts[1]));
  }

  private static RecordBuilder entry(Kind kind, JsonNode body, SourceLocation place) {
    return new RecordBuilder(kind, body, place)
        .text("name", "name")
        .text("revision", "revision")
        .text("lifecycle", "lifecycle")
        .text("deprecationNote", "deprecation_note")
        .texts("aliases", "aliases");
  }

  private static Link relation(JsonNode relation) {
    String kind = relation.path("kind").asText();
    Map<String, Object> properties =
        new HashMap<>(
            Map.of(
                "kind",
                kind,
                "strength",
                relation.path("strength").asText(),
                "provenanceRefs",
                relation.path("provenance_refs").valueStream().map(JsonNode::asText).toList()));
    if (relation.hasNonNull("scope")) {
      properties.put("scope", relation.path("scope").path("key").asText());
    }
    return new Link(
        kind.equals("specializes") ? LinkType.SPECIALIZES : LinkType.REFERS_TO,
        Kinds.CONCEPT,
        relation.path("target_id").asText(),
        properties);
  }
}
