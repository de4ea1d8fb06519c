package dev.stemma.format.recall;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.format.ErasingFormat;
import dev.stemma.format.view.Statements;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.StoreName;
import dev.stemma.util.English;
import dev.stemma.util.UserText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Takes the events that a store has tombstones for out of one snapshot, with all that only they
 * hold.
 */
record Eraser(Statements snapshot, StoreName store) {
  /** True on a record that stands for one that was erased. */
  static final String TOMBSTONE = "tombstone";

  /** True on a tombstone that is in order, and so may be acted on. */
  static final String ERASES = "erases";

  /** The links between named records that this one states, each as two ids on two lines. */
  static final String STATES = "states";

  /** The id of the record with which this one is erased. */
  static final String PART_OF = "partOf";

  /** True on a record that exists only as long as another links to it. */
  static final String ONLY_NAMED = "onlyNamed";

  List<JsonNode> tombstoned() {
    return snapshot.run("erase/tombstoned", Map.of("store", store.value()));
  }

  ErasingFormat.Erased erase() {
    List<JsonNode> held = tombstoned();
    List<Map<String, String>> rows =
        held.stream()
            .map(
                row ->
                    Map.of(
                        "key",
                        row.path("key").asText(),
                        "tombstone",
                        row.path("tombstone").asText()))
            .toList();
    JsonNode parts =
        snapshot.run("erase/parts", Map.of("rows", rows, "erased", idsOf(held.stream()))).get(0);
    List<JsonNode> removed = new ArrayList<>();
    parts.path("removed").forEach(removed::add);
    // An item goes with the last candidate that names it, and then its own source may follow.
    List<String> named = namedBy(parts, snapshot.run("erase/statements", Map.of()).get(0));
    while (!named.isEmpty()) {
      JsonNode orphans = snapshot.run("erase/orphans", Map.of("records", named)).get(0);
      orphans.path("removed").forEach(removed::add);
      named = namedBy(orphans);
    }
    snapshot.run(
        "erase/findings", Map.of("gone", idsOf(Stream.concat(held.stream(), removed.stream()))));
    snapshot.run(
        "erase/sentences",
        Map.of(
            "names",
            removed.stream()
                .filter(row -> row.has("name"))
                .map(row -> UserText.named(row.path("name").asText()))
                .toList()));
    List<Ref> erased = held.stream().map(Statements::ref).toList();
    return new ErasingFormat.Erased(
        erased,
        removed.size(),
        Snapshot.Notice.remark(
            held.get(0).path("document").asText(),
            null,
            "Erased after the import, as a tombstone in this store asks: "
                + English.some(erased, 10)
                + "."));
  }

  private static List<String> namedBy(JsonNode... rows) {
    return Stream.of(rows)
        .flatMap(row -> row.path("named").valueStream())
        .map(JsonNode::asText)
        .distinct()
        .toList();
  }

  /** As a map, in which Cypher looks up at once what it would search a list for. */
  private static Map<String, Boolean> idsOf(Stream<JsonNode> records) {
    return records
        .map(row -> row.path("id").asText())
        .distinct()
        .collect(toMap(id -> id, id -> true));
  }
}
