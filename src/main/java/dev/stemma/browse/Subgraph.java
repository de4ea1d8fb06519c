package dev.stemma.browse;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Bearing;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.support.SupportGraph;
import dev.stemma.util.Enums;
import dev.stemma.util.Page;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Some records and the links between them.
 *
 * @param total how many records there would be without the limit
 */
public record Subgraph(
    List<RecordSummary> nodes,
    List<Edge> edges,
    long total,
    boolean truncated,
    List<FoldedGraph.Fold> folds) {
  private static final Comparator<Edge> ORDER =
      Comparator.comparing(Edge::from)
          .thenComparing(Edge::type)
          .thenComparing(Edge::to)
          .thenComparing(edge -> edge.properties().toString());

  /** A link, with whatever it carries, such as a bearing. */
  public record Edge(
      LinkType type, Ref from, Ref to, @JsonAnyGetter Map<String, Object> properties) {
    static Edge of(Ref from, Row link) {
      return new Edge(
          LinkType.valueOf(link.string("type")),
          from,
          link.row("to").ref(),
          new TreeMap<>(link.row("properties").asMap()));
    }

    static Edge of(SupportGraph graph, SupportGraph.Edge link) {
      Map<String, Object> properties = new TreeMap<>();
      Optional.ofNullable(link.bearing())
          .ifPresent(bearing -> properties.put(Bearing.PROPERTY, bearing.toString()));
      Optional.ofNullable(link.added())
          .ifPresent(
              added ->
                  properties.putAll(Map.of(Link.VERB, added.verb(), Link.ADDED_BY, added.by())));
      return new Edge(link.type(), graph.ref(link.from()), graph.ref(link.to()), properties);
    }

    /** Who added it, if no file states it. */
    public Optional<String> addedBy() {
      return Optional.ofNullable(properties.get(Link.ADDED_BY)).map(Object::toString);
    }

    /** Whether it is one of a loop's links, which the import has marked. */
    public boolean liesOnLoop() {
      return from.equals(to)
          || Stream.of("loop", "specializationLoop", "supportLoop")
              .anyMatch(properties::containsKey);
    }

    /** How the link reads between its two ends: "derived from", "requires". */
    public String verb() {
      return properties.getOrDefault(Link.VERB, Enums.word(type)).toString().replace('_', ' ');
    }
  }

  static Subgraph ofKeys(Graph graph, Page<String> records) {
    List<RecordSummary> nodes = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    for (Row row : graph.read(Cypher.file("browse/subgraph").with("records", records.items()))) {
      RecordSummary node = row.row("record").summary();
      nodes.add(node);
      for (Row link : row.rows("links")) {
        edges.add(Edge.of(node.ref(), link));
      }
    }
    return of(nodes, edges, records);
  }

  /** {@code asked} is the page of all records that these are. */
  static Subgraph of(List<RecordSummary> nodes, List<Edge> edges, Page<?> asked) {
    return new Subgraph(
        nodes,
        edges.stream().sorted(ORDER).toList(),
        asked.total(),
        asked.items().size() < asked.total(),
        List.of());
  }

  Subgraph with(FoldedGraph.Fold fold) {
    return new Subgraph(nodes, edges, total, truncated, List.of(fold));
  }
}
