package dev.stemma.format.capabilitylab;

import static dev.stemma.format.json.ArrayShapes.bag;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.input.InputErrors;
import dev.stemma.format.json.ArrayShapes;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.format.json.ObjectShape;
import dev.stemma.format.json.Shape;
import dev.stemma.format.json.UniqueIds;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.SourceLocation;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A concept catalog while it is read. Its relations stand apart from the concepts they start at.
 */
final class ConceptCatalog {
  private record Located(JsonNode value, SourceLocation place) {}

  private final InputErrors errors;
  private final Map<String, Located> concepts = new LinkedHashMap<>();
  private final List<Located> relations = new ArrayList<>();

  ConceptCatalog(InputErrors errors) {
    this.errors = errors;
  }

  /** The root's shape, with the three arrays that fill this catalog. */
  ObjectShape addTo(ObjectShape root) {
    Shape namespace = CatalogShapes.NAMESPACE.with("namespace_id", new UniqueIds(Values.NAMESPACE));
    Shape concept =
        CatalogShapes.CONCEPT
            .with("capability_id", new UniqueIds(Values.QUALIFIED_ID))
            .passedTo(
                (body, place) ->
                    concepts.put(body.path("capability_id").asText(), new Located(body, place)));
    // The graph has a relation as it was written; the canonical form has it after any swap.
    Shape relation =
        CatalogShapes.RELATION
            .passedTo((body, place) -> relations.add(new Located(body, place)))
            .then(CatalogShapes::inCanonicalDirection);
    return root.with(
            "namespaces", bag(namespace, CanonicalJson.by("namespace_id")), CatalogShapes.NONE)
        .with("concepts", ArrayShapes.stream(concept), CatalogShapes.NONE)
        .with(
            "relations",
            ArrayShapes.set(relation, CatalogShapes.RELATION_ORDER),
            CatalogShapes.NONE);
  }

  /** The concepts with their relations. A relation that starts at no concept is an input error. */
  List<ParsedRecord> concepts() {
    Map<String, List<JsonNode>> relationsOf = new HashMap<>();
    for (Located relation : relations) {
      String source = relation.value().path("source_id").asText();
      relationsOf.computeIfAbsent(source, key -> new ArrayList<>()).add(relation.value());
      if (!concepts.containsKey(source)) {
        errors.add(
            relation.place().child("source_id"),
            "This relation starts at %s, which is no concept of the catalog. Add the concept, or correct the id."
                .formatted(UserText.quote(source)));
      }
    }
    return concepts.entrySet().stream()
        .map(
            concept ->
                CatalogRecords.concept(
                    concept.getValue().value(),
                    concept.getValue().place(),
                    relationsOf.getOrDefault(concept.getKey(), List.of())))
        .toList();
  }
}
