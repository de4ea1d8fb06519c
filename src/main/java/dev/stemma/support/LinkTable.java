package dev.stemma.support;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.LinkType;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.collections4.map.LRUMap;

/**
 * All that an import keeps in memory: its records, numbered as they are first met, and its links.
 */
public final class LinkTable {
  /** A link between two numbered records. It has the same number in the {@link SupportGraph}. */
  public record Edge(int number, int from, LinkType type, int to, Map<String, Object> properties) {}

  private final SupportGraph.Builder records;

  /** Most links have the same few properties, which are then kept once. */
  private final Map<Map<String, Object>, Map<String, Object>> repeated = new LRUMap<>(256);

  private final BitSet stated = new BitSet();
  private final List<Edge> edges = new ArrayList<>();

  public LinkTable(Vocabulary vocabulary) {
    records = new SupportGraph.Builder(vocabulary);
  }

  /** Takes note of a record and its links, and gives its number. */
  public int add(ParsedRecord record) {
    int node = numberOf(record.kind(), record.id());
    stated.set(node);
    record.links().forEach(link -> link(node, link));
    return node;
  }

  public void describe(int node, Map<String, Object> properties) {
    records.describe(node, properties);
  }

  public void link(int from, Link link) {
    int to = numberOf(link.targetKind(), link.targetId());
    Map<String, Object> properties = repeated.computeIfAbsent(link.properties(), first -> first);
    edges.add(new Edge(edges.size(), from, link.type(), to, properties));
    records.link(
        from, link.type(), to, properties.get(Bearing.PROPERTY), properties.get(Link.MEMBER));
  }

  public boolean isStated(int node) {
    return stated.get(node);
  }

  public int numberOf(Kind kind, String id) {
    return records.numberOf(kind, id);
  }

  public int statedCount() {
    return stated.cardinality();
  }

  /** The outside sources and the missing records: those that are only linked to. */
  public IntStream unstated() {
    return IntStream.range(0, records.size()).filter(node -> !stated.get(node));
  }

  public Kind kind(int node) {
    return records.kind(node);
  }

  public Ref ref(int node) {
    return records.ref(node);
  }

  public List<Edge> edges() {
    return edges;
  }

  /** Once all records and links are in. */
  public SupportGraph supportGraph() {
    return records.build();
  }
}
