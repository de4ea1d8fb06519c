package dev.stemma.format.capabilitylab;

import static dev.stemma.format.capabilitylab.Values.QUALIFIED_ID;
import static dev.stemma.format.capabilitylab.Values.RAW_TEXT;
import static dev.stemma.format.capabilitylab.Values.REVISION;
import static dev.stemma.format.capabilitylab.Values.TEXT;
import static dev.stemma.format.capabilitylab.Values.TEXTS;
import static dev.stemma.format.json.ArrayShapes.set;
import static dev.stemma.format.json.CanonicalJson.by;
import static dev.stemma.format.json.ObjectShape.object;
import static dev.stemma.format.json.Shape.oneOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.ObjectShape;
import dev.stemma.format.json.Shape;
import java.util.Comparator;
import java.util.Set;

/** The wire format of what the two catalogs hold. Only the concept catalog has defaults. */
final class CatalogShapes {
  static final JsonNode NONE = JsonNodeFactory.instance.arrayNode();

  private static final Shape LIFECYCLE = oneOf("a lifecycle", "active", "deprecated");
  private static final Set<String> SYMMETRIC = Set.of("overlaps", "commonly_cooccurs");

  static final ObjectShape FAMILY =
      object()
          .with("family_id", QUALIFIED_ID)
          .with("revision", REVISION)
          .with("name", TEXT)
          .with("definition", TEXT)
          .with(
              "qualification_criteria",
              set(object().with("key", Values.NAME).with("description", TEXT), by("key")))
          .with("aliases", TEXTS)
          .with("lifecycle", LIFECYCLE)
          .with("deprecation_note", TEXT.orNull());

  static final ObjectShape NAMESPACE =
      object()
          .with("namespace_id", Values.NAMESPACE)
          .with("display_name", RAW_TEXT)
          .with("description", Shape.string("text", Text::trim), TextNode.valueOf(""));

  static final ObjectShape CONCEPT =
      object()
          .with("capability_id", QUALIFIED_ID)
          .with("name", TEXT)
          .with("definition", TEXT)
          .with("aliases", TEXTS, NONE)
          .with("revision", REVISION, IntNode.valueOf(1))
          .with("lifecycle", LIFECYCLE, TextNode.valueOf("active"))
          .with("deprecation_note", TEXT.orNull(), NullNode.getInstance());

  static final Shape RELATION =
      object()
          .with("source_id", QUALIFIED_ID)
          .with("target_id", QUALIFIED_ID)
          .with(
              "kind",
              oneOf(
                  "a kind of relation",
                  "specializes",
                  "overlaps",
                  "requires",
                  "supported_by",
                  "enabled_by",
                  "commonly_precedes",
                  "commonly_cooccurs",
                  "transfer_observed_to"))
          .with(
              "scope",
              object().with("key", Values.NAME).with("description", RAW_TEXT).orNull(),
              NullNode.getInstance())
          .with(
              "strength",
              oneOf("a strength", "unspecified", "weak", "moderate", "strong"),
              TextNode.valueOf("unspecified"))
          .with("provenance_refs", set(RAW_TEXT, CanonicalJson.BY_VALUE), NONE);

  /** By a relation's identity, in which each id is one whole string. */
  static final Comparator<JsonNode> RELATION_ORDER =
      by("source_id", "kind", "target_id")
          .thenComparing(relation -> relation.path("scope").path("key").asText(""));

  /** By namespace and then name, which is not the order of the whole ids. */
  static final Comparator<String> QUALIFIED_ORDER =
      Comparator.comparing(CatalogShapes::namespaceOf).thenComparing(Comparator.naturalOrder());

  private CatalogShapes() {}

  static String namespaceOf(String qualifiedId) {
    return qualifiedId.substring(0, qualifiedId.indexOf(':'));
  }

  /** A symmetric relation is written from its smaller end. */
  static JsonNode inCanonicalDirection(JsonNode relation) {
    String source = relation.path("source_id").asText();
    String target = relation.path("target_id").asText();
    if (SYMMETRIC.contains(relation.path("kind").asText())
        && QUALIFIED_ORDER.compare(source, target) > 0) {
      return relation.<ObjectNode>deepCopy().put("source_id", target).put("target_id", source);
    }
    return relation;
  }
}
