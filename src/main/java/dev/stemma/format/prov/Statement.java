package dev.stemma.format.prov;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.stemma.format.input.Timestamps;
import dev.stemma.format.json.CanonicalJson;
import dev.stemma.model.SourceLocation;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One relation as it is written, or several that PROV takes as one.
 *
 * @param arguments the values of each formal argument that is given: IRIs, or a time as written.
 *     The statement's own identifier is under {@link #ID}
 * @param attributes the rest
 */
record Statement(
    Relation relation,
    Map<String, SortedSet<String>> arguments,
    SortedMap<String, JsonNode> attributes,
    SourceLocation place) {
  static final String ID = "id";

  SortedSet<String> all(String argument) {
    return arguments.getOrDefault(argument, Collections.emptySortedSet());
  }

  boolean has(String argument) {
    return arguments.containsKey(argument);
  }

  Stream<OffsetDateTime> times() {
    return all(Relation.TIME).stream().flatMap(time -> Stream.ofNullable(Timestamps.parse(time)));
  }

  /** The arguments that have more values than they may. */
  List<String> conflicts() {
    return arguments.keySet().stream()
        .filter(name -> !(relation.listsMembers() && name.equals(relation.to())))
        .filter(name -> all(name).size() > 1)
        .filter(
            name ->
                !name.equals(Relation.TIME)
                    || all(name).stream().map(Values::instant).distinct().count() > 1)
        .toList();
  }

  /** Whatever another statement could share with it that would make the two one. */
  List<Object> identities() {
    List<Object> identities = new ArrayList<>();
    if (has(ID)) {
      identities.add(List.of(relation, all(ID).first()));
    }
    relation
        .uniqueWith()
        .filter(other -> has(other) && has(relation.from()))
        .ifPresent(
            other ->
                identities.add(
                    List.of(relation, all(relation.from()).first(), all(other).first())));
    return identities;
  }

  void absorb(Statement other) {
    other.arguments.forEach((name, values) -> give(arguments, name, values));
    other.attributes.forEach((name, value) -> attributes.merge(name, value, Statement::union));
  }

  static void give(
      Map<String, SortedSet<String>> arguments, String name, Collection<String> values) {
    arguments.putIfAbsent(name, new TreeSet<>());
    requireNonNull(arguments.get(name)).addAll(values);
  }

  /**
   * Only appends, since one statement may absorb thousands. {@link #details} puts them in order.
   */
  private static JsonNode union(JsonNode one, JsonNode other) {
    ArrayNode all =
        one instanceof ArrayNode array ? array : JsonNodeFactory.instance.arrayNode().add(one);
    Values.each(other).forEach(all::add);
    return all;
  }

  /** Its attributes, each with its distinct values in order. */
  ObjectNode details() {
    ObjectNode details = CanonicalJson.object();
    attributes.forEach(
        (name, value) -> {
          List<JsonNode> values =
              Values.each(value)
                  .distinct()
                  .sorted(Comparator.comparing(JsonNode::toString))
                  .toList();
          details.set(
              name, values.size() == 1 ? values.get(0) : details.arrayNode().addAll(values));
        });
    return details;
  }

  JsonNode json(String bundle) {
    ObjectNode json = details().put("relation", relation.key);
    arguments.forEach(
        (name, values) ->
            values.forEach(json.putArray(name.equals(ID) ? ID : "prov:" + name)::add));
    return bundle.isEmpty() ? json : json.put("bundle", bundle);
  }
}
