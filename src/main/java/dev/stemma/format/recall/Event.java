package dev.stemma.format.recall;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One revision of one recall event, whose ids have been checked. */
final class Event {
  private final Field root;
  private final Map<Part, Map<String, Field>> parts = new EnumMap<>(Part.class);
  private final Set<String> superseded = new HashSet<>();

  Event(JsonNode json) {
    root = new Field(json);
    for (Part part : Part.values()) {
      Map<String, Field> byId = new LinkedHashMap<>();
      get(part.layer)
          .items()
          .forEach(item -> byId.putIfAbsent(item.json().path(part.idKey).asText(), item));
      parts.put(part, byId);
    }
    all(Part.USE)
        .forEach(
            (id, use) ->
                use.get("supersedes_ref").texts().stream()
                    .filter(other -> !other.equals(id))
                    .forEach(superseded::add));
  }

  Field root() {
    return root;
  }

  Field get(String path) {
    return root.get(path);
  }

  String id() {
    return get("occurrence.event_id").json().asText();
  }

  String producer() {
    return get("occurrence.producer_scope").json().asText();
  }

  long revision() {
    return get("occurrence.record_revision").json().asLong();
  }

  @Nullable String tenant() {
    return get("authorization.tenant_scope").text();
  }

  Ref ref() {
    return Kinds.ref(Kinds.EVENT, producer(), id());
  }

  Ref ref(Part part, String id) {
    return Kinds.ref(part.kind, producer(), id(), id);
  }

  /** A part's own id comes first, since a graph cuts long titles short. */
  String titleOf(String part) {
    return part + " in " + id();
  }

  /** A reference without a producer is to an event of the same one. */
  Ref otherEvent(String reference) {
    return reference.contains("/")
        ? Kinds.ref(Kinds.EVENT, reference)
        : Kinds.ref(Kinds.EVENT, producer(), reference);
  }

  /**
   * The item or passage that a candidate names under {@code key}, if it and its store are known.
   */
  Optional<Ref> stored(Kind kind, Field candidate, String key) {
    String store = candidate.get("store_scope.store_ref").text();
    String name = candidate.get(key).text();
    return store == null || name == null
        ? Optional.empty()
        : Optional.of(Kinds.ref(kind, step(storeTenant(candidate)), step(store), name));
  }

  /** Escaped, or the store a/b with the item c would be the store a with the item b/c. */
  private static String step(@Nullable String name) {
    return name == null ? "unknown" : name.replace("%", "%25").replace("/", "%2F");
  }

  @Nullable String storeTenant(Field candidate) {
    Field tenant = candidate.get("store_scope.tenant_scope");
    return tenant.isPresent() ? tenant.text() : tenant();
  }

  Optional<Ref> output(Field use) {
    String name = use.get("output_ref").text();
    String revision = use.get("output_revision").text();
    return name == null || revision == null
        ? Optional.empty()
        : Optional.of(Kinds.ref(Kinds.OUTPUT, step(tenant()), name + "@" + revision));
  }

  /** By id. Of two with one id, the first. */
  Map<String, Field> all(Part part) {
    return requireNonNull(parts.get(part));
  }

  /** False if the list is unknown or withheld, so that no reference into it can be judged. */
  boolean lists(Part part) {
    return !get(part.layer).isExplicitUnknown();
  }

  boolean isTombstone() {
    return get("disclosure.minimal_tombstone").json().booleanValue();
  }

  boolean isDuplicate() {
    return get("occurrence.occurrence_relation").is("duplicate");
  }

  boolean isLive(Field use) {
    return !use.get("assertion_status").is("retracted")
        && !use.get("assertion_id").isAmong(superseded);
  }

  boolean includes(Field use) {
    return isLive(use) && use.get("use_evidence_class").is("inclusion");
  }

  boolean cites(Field use) {
    return isLive(use) && use.get("use_evidence_class").is("citation", "support");
  }

  boolean claimsUse(Field use) {
    return includes(use) || cites(use);
  }

  /** The keys of the candidates that such assertions name. */
  Set<String> candidatesOf(Predicate<Field> uses) {
    return all(Part.USE).values().stream()
        .filter(uses)
        .flatMap(use -> use.get("candidate_key").texts().stream())
        .collect(toSet());
  }

  boolean withholdsItsCount() {
    return Stream.of(
            get("completion").json().path("count_relation"),
            get("completion").json().path("count_visibility"),
            get("authorization").json().path("count_visibility"))
        .map(Field::new)
        .anyMatch(
            field ->
                field.is("withheld") || field.json().path("state").asText().equals("withheld"));
  }

  static boolean isErased(Field candidate) {
    return candidate.get("payload_state").is("redacted", "deleted");
  }

  static boolean isCache(Field stage) {
    return stage.get("stage_type").is("cache") || stage.get("cache_origin_ref").isKnown();
  }

  /** How far the producer's clock may be off, in milliseconds. */
  long clockUncertainty() {
    Field stated = get("occurrence.clock_uncertainty");
    // Bounded, so that adding it to a time cannot overflow. If it is withheld, it may be that much.
    double most = 1e15;
    return (long)
        (stated.json().path("state").asText().equals("withheld")
            ? most
            : Math.max(0, Math.min(stated.json().asDouble(), most)));
  }

  List<List<String>> restrictedPaths() {
    return get("disclosure.restricted_fields").texts().stream()
        .map(path -> List.of(StringUtils.split(path.replace("[]", ""), '.')))
        .filter(path -> !path.isEmpty())
        .toList();
  }
}
