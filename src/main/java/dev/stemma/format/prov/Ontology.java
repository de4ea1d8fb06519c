package dev.stemma.format.prov;

import dev.stemma.model.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the terms of PROV-O mean in the data model, by their names within PROV's namespace. */
final class Ontology {
  /** How a property states a relation. */
  enum Form {
    PLAIN,
    /** From the relation's second argument to its first. */
    INVERSE,
    /** Its object is a node that has the other arguments and the attributes. */
    QUALIFIED,
    /** Its object is the relation's time. */
    TIME
  }

  /** {@code type} is the sort of derivation, or else empty. */
  record Property(Relation relation, Form form, String type) {}

  static final Map<String, Property> PROPERTIES = new HashMap<>();

  static final Map<String, Kind> CLASSES =
      Map.ofEntries(
          Map.entry("Entity", Kinds.ENTITY),
          Map.entry("Plan", Kinds.ENTITY),
          Map.entry("Bundle", Kinds.ENTITY),
          Map.entry("Collection", Kinds.ENTITY),
          Map.entry("EmptyCollection", Kinds.ENTITY),
          Map.entry("Dictionary", Kinds.ENTITY),
          Map.entry("EmptyDictionary", Kinds.ENTITY),
          Map.entry("Activity", Kinds.ACTIVITY),
          Map.entry("Agent", Kinds.AGENT),
          Map.entry("Person", Kinds.AGENT),
          Map.entry("Organization", Kinds.AGENT),
          Map.entry("SoftwareAgent", Kinds.AGENT));

  /** The properties by which a qualified node names its relation's third argument. */
  static final Set<String> THIRD_ARGUMENTS = Set.of("hadActivity", "hadPlan");

  /** The properties that are attributes, each with its name in the data model. */
  static final Map<String, String> ATTRIBUTES =
      Map.ofEntries(
          Map.entry("atTime", "time"),
          Map.entry("startedAtTime", "startTime"),
          Map.entry("endedAtTime", "endTime"),
          Map.entry("hadRole", "role"),
          Map.entry("atLocation", "location"),
          Map.entry("value", "value"),
          Map.entry("hadGeneration", "generation"),
          Map.entry("hadUsage", "usage"),
          Map.entry("asInBundle", "asInBundle"),
          Map.entry("has_provenance", "has_provenance"),
          Map.entry("has_anchor", "has_anchor"),
          Map.entry("has_query_service", "has_query_service"),
          Map.entry("pingback", "pingback"));

  static {
    add(Relation.DERIVATION, "Derivation", "hadDerivation");
    add(Relation.GENERATION, "Generation", "generated");
    add(Relation.USAGE, "Usage", "wasUsedBy");
    add(Relation.COMMUNICATION, "Communication", "informed");
    add(Relation.START, "Start", "started");
    add(Relation.END, "End", "ended");
    add(Relation.INVALIDATION, "Invalidation", "invalidated");
    add(Relation.ATTRIBUTION, "Attribution", "contributed");
    add(Relation.ASSOCIATION, "Association", "wasAssociateFor");
    add(Relation.DELEGATION, "Delegation", "hadDelegate");
    add(Relation.INFLUENCE, "Influence", "influenced");
    add(Relation.SPECIALIZATION, "", "generalizationOf");
    add(Relation.MEMBERSHIP, "", "wasMemberOf");
    Stream.of(Relation.ALTERNATE, Relation.MENTION, Relation.INSERTION, Relation.REMOVAL)
        .forEach(relation -> PROPERTIES.put(relation.key, new Property(relation, Form.PLAIN, "")));
    addDerivation("Revision", "wasRevisionOf", "hadRevision");
    addDerivation("Quotation", "wasQuotedFrom", "quotedAs");
    addDerivation("PrimarySource", "hadPrimarySource", "wasPrimarySourceOf");
    PROPERTIES.put("generatedAtTime", new Property(Relation.GENERATION, Form.TIME, ""));
    PROPERTIES.put("invalidatedAtTime", new Property(Relation.INVALIDATION, Form.TIME, ""));
  }

  private Ontology() {}

  /** {@code qualifying} is the class of its qualified nodes, if it can have any. */
  private static void add(Relation relation, String qualifying, String inverse) {
    PROPERTIES.put(relation.key, new Property(relation, Form.PLAIN, ""));
    PROPERTIES.put(inverse, new Property(relation, Form.INVERSE, ""));
    if (!qualifying.isEmpty()) {
      PROPERTIES.put("qualified" + qualifying, new Property(relation, Form.QUALIFIED, ""));
    }
  }

  private static void addDerivation(String type, String plain, String inverse) {
    PROPERTIES.put(plain, new Property(Relation.DERIVATION, Form.PLAIN, type));
    PROPERTIES.put(inverse, new Property(Relation.DERIVATION, Form.INVERSE, type));
    PROPERTIES.put("qualified" + type, new Property(Relation.DERIVATION, Form.QUALIFIED, type));
  }

  /** Whether a qualified node's class says no more than the property that leads to it. */
  static boolean onlyNamesARelation(String type) {
    Property property = PROPERTIES.get("qualified" + type);
    return property != null && property.type().isEmpty();
  }

  /** Whether a qualified node names its relation's second argument by this property. */
  static boolean namesInfluencer(String term, Relation relation) {
    Kind kind = relation.arguments.get(1).kind();
    return term.equals("influencer")
        || (kind == null ? Kinds.element(term).isPresent() : term.equals(kind.name()));
  }
}
