package dev.stemma.format.prov;

import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** PROV's relations. Each leads from its first argument to its second. */
enum Relation {
  DERIVATION(
      "wasDerivedFrom",
      LinkType.DERIVED_FROM,
      entity("generatedEntity"),
      entity("usedEntity"),
      activity("activity").optional(),
      value("generation"),
      value("usage")),
  INSERTION("derivedByInsertionFrom", LinkType.DERIVED_FROM, entity("after"), entity("before")),
  REMOVAL("derivedByRemovalFrom", LinkType.DERIVED_FROM, entity("after"), entity("before")),
  GENERATION(
      "wasGeneratedBy",
      LinkType.GENERATED_BY,
      entity("entity"),
      activity("activity").optional(),
      value("time")),
  USAGE(
      "used", LinkType.BASED_ON, activity("activity"), entity("entity").optional(), value("time")),
  COMMUNICATION(
      "wasInformedBy", LinkType.INFLUENCED_BY, activity("informed"), activity("informant")),
  START(
      "wasStartedBy",
      LinkType.INFLUENCED_BY,
      activity("activity"),
      entity("trigger").optional(),
      activity("starter").optional(),
      value("time")),
  END(
      "wasEndedBy",
      LinkType.INFLUENCED_BY,
      activity("activity"),
      entity("trigger").optional(),
      activity("ender").optional(),
      value("time")),
  INVALIDATION(
      "wasInvalidatedBy",
      LinkType.REFERS_TO,
      entity("entity"),
      activity("activity").optional(),
      value("time")),
  ATTRIBUTION("wasAttributedTo", LinkType.ATTRIBUTED_TO, entity("entity"), agent("agent")),
  ASSOCIATION(
      "wasAssociatedWith",
      LinkType.ATTRIBUTED_TO,
      activity("activity"),
      agent("agent").optional(),
      entity("plan").optional()),
  DELEGATION(
      "actedOnBehalfOf",
      LinkType.REFERS_TO,
      agent("delegate"),
      agent("responsible"),
      activity("activity").optional()),
  INFLUENCE(
      "wasInfluencedBy", LinkType.INFLUENCED_BY, element("influencee"), element("influencer")),
  SPECIALIZATION(
      "specializationOf", LinkType.SPECIALIZES, entity("specificEntity"), entity("generalEntity")),
  MENTION(
      "mentionOf",
      LinkType.REFERS_TO,
      entity("specificEntity"),
      entity("generalEntity"),
      new Argument("bundle", false, null, true)),
  ALTERNATE("alternateOf", LinkType.REFERS_TO, entity("alternate1"), entity("alternate2")),
  MEMBERSHIP("hadMember", LinkType.INFLUENCED_BY, entity("collection"), entity("entity")),
  DICTIONARY_MEMBERSHIP(
      "hadDictionaryMember",
      LinkType.INFLUENCED_BY,
      entity("dictionary"),
      entity("key-entity-set"));

  static final String TIME = "time";

  final String key;
  final LinkType link;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
  final List<Argument> arguments;

  /** A formal argument. {@code kind} is what its position makes of the element, if anything. */
  record Argument(String name, boolean isElement, @Nullable Kind kind, boolean required) {
    Argument optional() {
      return new Argument(name, isElement, kind, false);
    }
  }

  Relation(String key, LinkType link, Argument... arguments) {
    this.key = key;
    this.link = link;
    this.arguments = List.of(arguments);
  }

  private static Argument entity(String name) {
    return new Argument(name, true, Kinds.ENTITY, true);
  }

  private static Argument activity(String name) {
    return new Argument(name, true, Kinds.ACTIVITY, true);
  }

  private static Argument agent(String name) {
    return new Argument(name, true, Kinds.AGENT, true);
  }

  private static Argument element(String name) {
    return new Argument(name, true, null, true);
  }

  private static Argument value(String name) {
    return new Argument(name, false, null, false);
  }

  static Optional<Relation> of(String key) {
    return Stream.of(values()).filter(relation -> relation.key.equals(key)).findFirst();
  }

  String from() {
    return arguments.get(0).name();
  }

  String to() {
    return arguments.get(1).name();
  }

  /** "was derived from". */
  String verb() {
    return key.replaceAll("([A-Z])", " $1").toLowerCase(Locale.ROOT);
  }

  /** Whether its second argument may be several entities, which then do not conflict. */
  boolean listsMembers() {
    return this == MEMBERSHIP || this == DICTIONARY_MEMBERSHIP;
  }

  /** The argument that, with the first, makes two statements one (constraints 24 to 27). */
  Optional<String> uniqueWith() {
    return switch (this) {
      case GENERATION, INVALIDATION -> Optional.of(to());
      case START, END -> Optional.of(arguments.get(2).name());
      default -> Optional.empty();
    };
  }
}
