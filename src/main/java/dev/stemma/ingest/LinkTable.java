package dev.stemma.ingest;

import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.StatedRecord;
import dev.stemma.topology.Digraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * All that an import keeps in memory: its records, numbered as they are first met, and its links.
 */
final class LinkTable {
  /** A link between two numbered records. */
  record Edge(int from, LinkType type, int to, Map<String, Object> properties) {
    int otherEnd(int node) {
      return node == from ? to : from;
    }
  }

  private final Map<String, Map<String, Integer>> numbers = new HashMap<>();
  private final List<Kind> kinds = new ArrayList<>();
  private final List<String> ids = new ArrayList<>();
  private final BitSet stated = new BitSet();
  private final List<Edge> edges = new ArrayList<>();

  /** Takes note of a record and its links, and gives its number. */
  int add(StatedRecord record) {
    int node = numberOf(record.kind(), record.id());
    stated.set(node);
    record.links().forEach(link -> link(node, link));
    return node;
  }

  void link(int from, Link link) {
    edges.add(
        new Edge(
            from, link.type(), numberOf(link.targetKind(), link.targetId()), link.properties()));
  }

  boolean isStated(int node) {
    return stated.get(node);
  }

  int numberOf(Kind kind, String id) {
    return numbers
        .computeIfAbsent(kind.name(), key -> new HashMap<>())
        .computeIfAbsent(
            id,
            key -> {
              kinds.add(kind);
              ids.add(id);
              return ids.size() - 1;
            });
  }

  int size() {
    return ids.size();
  }

  int statedCount() {
    return stated.cardinality();
  }

  /** The outside sources and the missing records: those that are only linked to. */
  IntStream unstated() {
    return IntStream.range(0, size()).filter(node -> !stated.get(node));
  }

  Kind kind(int node) {
    return kinds.get(node);
  }

  Ref ref(int node) {
    return kinds.get(node).ref(ids.get(node));
  }

  List<Edge> edges() {
    return edges;
  }

  Digraph digraph(Predicate<Edge> included) {
    var graph = new Digraph.Builder();
    edges.stream().filter(included).forEach(edge -> graph.add(edge.from(), edge.to()));
    return graph.build(size());
  }
}
