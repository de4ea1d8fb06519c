package dev.stemma.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Snapshot;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StoreName;
import dev.stemma.model.StoredMapping;
import dev.stemma.model.TableAccount;
import dev.stemma.util.English;
import dev.stemma.util.Json;
import dev.stemma.util.Problem;
import dev.stemma.util.Typos;
import dev.stemma.util.UserText;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Looks up published snapshots, and knows how one is laid out as a node. */
public record Snapshots(Graph graph) {
  /** Any shorter, and a mistyped name could delete a snapshot whose id happens to begin so. */
  private static final int SHORTEST_PREFIX = 4;

  private static final Cypher FIND = Cypher.file("store/snapshots");

  /** The newest first. */
  public List<Snapshot> all() {
    return matching(null);
  }

  public Optional<Snapshot> withId(String id) {
    return matching(id).stream().filter(snapshot -> snapshot.id().equals(id)).findFirst();
  }

  /** The one snapshot that has this id, else this name, else an id that begins so. */
  public Snapshot get(String handle) {
    if (handle.endsWith(Snapshot.AS_RECORDED)) {
      return get(Strings.CS.removeEnd(handle, Snapshot.AS_RECORDED)).viewed(true);
    }
    List<Snapshot> candidates = matching(handle);
    List<Snapshot> meant =
        Stream.<Predicate<Snapshot>>of(
                snapshot -> snapshot.id().equals(handle),
                snapshot -> snapshot.name().equals(handle),
                snapshot -> handle.length() >= SHORTEST_PREFIX)
            .map(test -> candidates.stream().filter(test).toList())
            .filter(matches -> !matches.isEmpty())
            .findFirst()
            .orElseThrow(() -> noSuchSnapshot(handle));
    if (meant.size() > 1) {
      throw Problem.badRequest(
          "%s could mean %d snapshots. Give one of their ids: %s."
              .formatted(
                  UserText.quote(handle),
                  meant.size(),
                  English.some(
                      meant.stream()
                          .map(
                              each ->
                                  each.shortId()
                                      + " (imported "
                                      + each.importedAt().truncatedTo(ChronoUnit.SECONDS)
                                      + ")")
                          .toList(),
                      10)));
    }
    return meant.get(0);
  }

  /** Empty if it was read without one. */
  public Optional<StoredMapping> mappingOf(Snapshot snapshot) {
    return graph
        .readFirst(Cypher.file("store/mapping").in(snapshot.key()))
        .map(row -> Json.read(row.string("mapping"), StoredMapping.class));
  }

  public JsonNode requireMapping(Snapshot snapshot) {
    return mappingOf(snapshot)
        .orElseThrow(
            () ->
                Problem.notFound(
                    UserText.quote(snapshot.name()) + " was imported without a mapping."))
        .json();
  }

  public Snapshot rename(Snapshot snapshot, String name) {
    graph.write(
        Cypher.file("store/rename").in(snapshot.key()).with("name", Snapshot.checkedName(name)));
    return get(snapshot.id());
  }

  /**
   * Deleting hides a snapshot first, so if it is still there, what was just read of it was whole.
   */
  public void requireStillThere(Snapshot snapshot) {
    if (withId(snapshot.id()).filter(found -> found.key().equals(snapshot.key())).isEmpty()) {
      throw deleted(snapshot);
    }
  }

  public static Problem deleted(Snapshot snapshot) {
    return Problem.notFound(
        "The snapshot "
            + UserText.quote(snapshot.name())
            + " was deleted while it was being read.");
  }

  private Problem noSuchSnapshot(String handle) {
    String advice =
        Typos.closest(handle, all().stream().map(Snapshot::name).toList())
            .map(name -> "Did you mean " + UserText.quote(name) + "?")
            .orElse("It may have been deleted: see the list of snapshots.");
    return Problem.notFound(
        "No snapshot has the name or id " + UserText.quote(handle) + ". " + advice);
  }

  private List<Snapshot> matching(@Nullable String handle) {
    return graph.read(FIND.with("handle", handle), Snapshots::snapshot);
  }

  /** The properties of a snapshot's node. Its documents are nodes of their own. */
  public static Map<String, Object> propertiesOf(
      Snapshot snapshot, @Nullable StoredMapping mapping) {
    Map<String, Object> properties = new HashMap<>();
    if (mapping != null) {
      properties.put("mapping", Json.write(mapping));
      properties.put("tables", Json.write(snapshot.tables()));
    }
    properties.put("id", snapshot.id());
    properties.put("name", snapshot.name());
    properties.put("family", snapshot.family());
    properties.put("outcome", snapshot.outcome().toString());
    properties.put("records", snapshot.records());
    properties.put("links", snapshot.links());
    properties.put("errors", snapshot.findings().error());
    properties.put("warnings", snapshot.findings().warning());
    properties.put("notes", snapshot.findings().note());
    properties.put("notices", Json.write(snapshot.notices()));
    properties.put("rules", snapshot.rules());
    properties.put("method", Snapshot.METHOD);
    properties.put("skipped", Json.write(snapshot.skipped()));
    properties.put("importedAt", snapshot.importedAt().atOffset(ZoneOffset.UTC));
    properties.put("auditedAt", snapshot.auditedAt().atOffset(ZoneOffset.UTC));
    Optional.ofNullable(snapshot.store())
        .ifPresent(store -> properties.put("store", store.value()));
    Optional.ofNullable(snapshot.follows()).ifPresent(id -> properties.put("follows", id));
    Optional.ofNullable(snapshot.changes())
        .ifPresent(changes -> properties.put("changes", Json.write(changes)));
    return properties;
  }

  public static Map<String, Object> propertiesOf(Snapshot.Document document) {
    Map<String, Object> properties =
        new HashMap<>(
            Map.of(
                "name", document.name(), "format", document.format(), "sha256", document.sha256()));
    Optional.ofNullable(document.fingerprint())
        .ifPresent(fingerprint -> properties.put("fingerprint", fingerprint));
    return properties;
  }

  private static Snapshot snapshot(Row row) {
    Row node = row.row("snapshot");
    var findings =
        new Snapshot.Counts(node.number("errors"), node.number("warnings"), node.number("notes"));
    return new Snapshot(
        node.string("id"),
        node.string("name"),
        node.has("store") ? new StoreName(node.string("store")) : null,
        findings.outcome(),
        node.number("records"),
        node.number("links"),
        findings,
        row.rows("documents").stream().map(Snapshots::document).toList(),
        node.has("tables")
            ? List.of(Json.read(node.string("tables"), TableAccount[].class))
            : List.of(),
        List.of(Json.read(node.string("notices"), Snapshot.Notice[].class)),
        List.of(Json.read(node.string("skipped"), Snapshot.Skipped[].class)),
        node.strings("rules"),
        node.stringOrNull("follows"),
        node.has("changes") ? Json.read(node.string("changes"), Snapshot.Changes.class) : null,
        node.string("family"),
        node.instant("importedAt"),
        node.instant("auditedAt"),
        node.integer("method") < Snapshot.METHOD,
        new SnapshotKey(node.string("key")),
        false);
  }

  private static Snapshot.Document document(Row row) {
    return new Snapshot.Document(
        row.string("name"),
        row.string("format"),
        row.string("sha256"),
        row.stringOrNull("fingerprint"));
  }
}
