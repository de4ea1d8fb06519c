package dev.stemma.store;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Streams a snapshot's records and links. It fails, rather than comes up short, if that is deleted.
 */
public record WholeGraph(Graph graph, Snapshots snapshots) {

  /** Every link is in just one of these. */
  public enum LinkGroup {
    TO_ORIGINS,
    TO_AGENTS,
    OTHERS
  }

  /** A record. Its texts and times are by the names of their properties. */
  public record Node(
      Ref ref, String title, Map<String, String> texts, Map<String, Instant> times) {}

  /** A link, with those of its properties that mean the same in every format. */
  public record Edge(Ref from, String type, Ref to, Map<String, String> properties) {}

  /** A record, its file, and where its links lead. */
  public record Linked(String document, List<Ref> restsOn, List<Ref> evaluates) {}

  /** The agents, or all other records, in order of kind and id. */
  public void forEachRecord(
      Snapshot snapshot, Vocabulary vocabulary, boolean agents, Consumer<Node> action) {
    List<String> properties =
        Stream.of(Vocabulary.Field.SORT, Vocabulary.Field.VERDICT)
            .flatMap(field -> Stream.ofNullable(vocabulary.properties().get(field)))
            .toList();
    stream(
        snapshot,
        query("store/all-records", vocabulary)
            .with("wantsAgents", agents)
            .with("properties", properties),
        row -> action.accept(node(row.row("record"), row.list("properties"))));
  }

  private static Node node(Row record, List<?> properties) {
    Map<String, String> texts = new LinkedHashMap<>();
    Stream.of("subject", "missing", "date")
        .filter(record::has)
        .forEach(key -> texts.put(key, record.string(key)));
    for (Object property : properties) {
      List<?> pair = (List<?>) property;
      texts.put(pair.get(0).toString(), pair.get(1).toString());
    }
    Map<String, Instant> times = new LinkedHashMap<>();
    Stream.of("occurredAt", "recordedAt")
        .filter(record::has)
        .forEach(key -> times.put(key, record.instant(key)));
    return new Node(record.ref(), record.string("title"), texts, times);
  }

  public void forEachLink(
      Snapshot snapshot, Vocabulary vocabulary, LinkGroup group, Consumer<Edge> action) {
    List<String> names = vocabulary.linkProperties();
    stream(
        snapshot,
        query("store/all-links", vocabulary).with("group", group.name()).with("properties", names),
        row -> {
          Map<String, String> properties = new TreeMap<>();
          JsonNode values = row.asJson().path("values");
          for (int i = 0; i < names.size(); i++) {
            if (values.hasNonNull(i)) {
              properties.put(names.get(i), values.get(i).asText());
            }
          }
          action.accept(
              new Edge(row.row("from").ref(), row.string("type"), row.row("to").ref(), properties));
        });
  }

  /** The records about one subject. */
  public Map<Ref, Linked> about(Snapshot snapshot, String subject) {
    Map<Ref, Linked> records = new HashMap<>();
    stream(
        snapshot,
        Cypher.file("store/records-of-subject").with("subject", subject),
        row ->
            records.put(
                row.ref(),
                new Linked(
                    Objects.toString(row.stringOrNull("document"), ""),
                    row.rows("restsOn").stream().map(Row::ref).toList(),
                    row.rows("evaluates").stream().map(Row::ref).toList())));
    return records;
  }

  private static Cypher query(String file, Vocabulary vocabulary) {
    return Cypher.file(file)
        .with(
            "agents",
            vocabulary.kinds().stream()
                .filter(kind -> kind.role() == Kind.Role.AGENT)
                .map(Kind::name)
                .toList());
  }

  private void stream(Snapshot snapshot, Cypher query, Consumer<Row> action) {
    graph.stream(query.in(snapshot.key()), action);
    snapshots.requireStillThere(snapshot);
  }
}
