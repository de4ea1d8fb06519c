package dev.stemma.browse;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.Records;
import dev.stemma.util.Json;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A subject's achievements and milestones, and the legends told over them. */
public final class Histories {
  private final Graph graph;
  private final RecordSearch search;

  /**
   * An achievement or a milestone.
   *
   * @param heading a milestone's title, or the name of an achievement's family
   * @param basis what it rests on
   * @param faults the rules of its findings
   */
  public record Event(
      Ref record,
      String heading,
      String description,
      @Nullable Instant startedAt,
      Instant occurredAt,
      Instant recordedAt,
      List<Basis> basis,
      List<String> faults) {}

  /** {@code missing} is null, or says whether the record is absent or its file was not supplied. */
  public record Basis(Ref ref, @Nullable String missing) {}

  /** A record that a legend cites. {@code event} is null if no file of the snapshot states it. */
  public record Citation(Ref record, @Nullable Event event, @Nullable String missing) {}

  /** One entry of a legend. */
  public record Entry(String heading, String narrative, List<Citation> citations) {}

  /**
   * One telling of a history. None is the true or the latest one.
   *
   * @param entries in their authored order
   * @param others the subject's other legends, in order of id
   */
  public record Legend(
      String id,
      String subject,
      String title,
      String summary,
      Instant asOf,
      Instant generatedAt,
      Ref generator,
      List<Entry> entries,
      List<RecordSummary> others) {}

  public Histories(Graph graph, RecordSearch search) {
    this.search = search;
    this.graph = graph;
  }

  /** Those that have events or legends here. A valid snapshot with a history has one. */
  public List<String> subjects(Snapshot snapshot) {
    return graph.read(
        Cypher.file("read/history-subjects").in(snapshot.key()), row -> row.string("subject"));
  }

  /** In the order in which they happened. */
  public Page<Event> timeline(Snapshot snapshot, String subject, PageRequest window) {
    return events(snapshot, subject, null, List.of(), window);
  }

  /** The events of a legend's subject that it does not cite. Leaving out is not deleting. */
  public Page<Event> leftOutBy(Snapshot snapshot, Legend legend, PageRequest window) {
    List<Ref> cited =
        legend.entries().stream()
            .flatMap(entry -> entry.citations().stream())
            .map(Citation::record)
            .toList();
    return events(snapshot, legend.subject(), null, cited, window);
  }

  public List<RecordSummary> legends(Snapshot snapshot, String subject) {
    return search
        .list(snapshot, RecordFilter.of("legend", subject), PageRequest.ALL)
        .map(Records.Listed::summary)
        .items();
  }

  public Legend legend(Snapshot snapshot, String id) {
    var ref = new Ref("legend", id);
    JsonNode body =
        requireNonNull(
            new Records(graph).get(snapshot, ref).body(),
            "Nothing links to a legend, so none is a placeholder");
    List<Row> links = graph.read(Cypher.file("read/citations").on(snapshot.key(), ref));
    Map<Ref, Event> events =
        events(snapshot, null, links.stream().map(Row::ref).toList(), List.of(), PageRequest.ALL)
            .items()
            .stream()
            .collect(toMap(Event::record, event -> event));
    Map<Integer, List<Citation>> citations =
        links.stream()
            .collect(
                groupingBy(
                    link -> link.integer("entry"),
                    mapping(
                        link ->
                            new Citation(
                                link.ref(), events.get(link.ref()), link.stringOrNull("missing")),
                        toList())));

    List<Entry> entries = new ArrayList<>();
    for (JsonNode entry : body.path("entries")) {
      entries.add(
          new Entry(
              entry.path("heading").asText(),
              entry.path("narrative").asText(),
              citations.getOrDefault(entries.size() + 1, List.of())));
    }
    String subject = body.path("subject_ref").asText();
    return new Legend(
        id,
        subject,
        body.path("title").asText(),
        body.path("summary").asText(),
        Instant.parse(body.path("as_of").asText()),
        Instant.parse(body.path("generated_at").asText()),
        new Ref(body.at("/generator_ref/kind").asText(), body.at("/generator_ref/ref").asText()),
        entries,
        legends(snapshot, subject).stream().filter(other -> !other.id().equals(id)).toList());
  }

  private Page<Event> events(
      Snapshot snapshot,
      @Nullable String subject,
      @Nullable List<Ref> only,
      List<Ref> except,
      PageRequest window) {
    Cypher query =
        Cypher.file("read/events")
            .in(snapshot.key())
            .with("subject", subject)
            .with("only", only == null ? null : snapshot.key().keysOf(only))
            .with("except", snapshot.key().keysOf(except));
    return graph.readPage(query, window, Histories::event);
  }

  private static Event event(Row row) {
    JsonNode body = Json.read(row.string("body"));
    boolean isMilestone = row.string("kind").equals("milestone");
    return new Event(
        row.ref(),
        isMilestone ? body.path("title").asText() : row.string("family"),
        body.path(isMilestone ? "description" : "context").asText(),
        row.has("startedAt") ? row.instant("startedAt") : null,
        row.instant("occurredAt"),
        row.instant("recordedAt"),
        row.rows("basis").stream()
            .map(basis -> new Basis(basis.ref(), basis.stringOrNull("missing")))
            .sorted(Comparator.comparing(Basis::ref))
            .toList(),
        row.strings("faults"));
  }
}
