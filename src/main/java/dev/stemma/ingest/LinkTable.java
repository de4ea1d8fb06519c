package dev.stemma.ingest;

import dev.stemma.model.Bearing;
import dev.stemma.model.Kind;
import dev.stemma.model.Link;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.support.SupportGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.collections4.map.LRUMap;

/**
 * All that an import keeps in memory: its records, numbered as they are first met, and its links.
 */
final class LinkTable {

  private final SupportGraph.Builder records;

  /** Most links have the same few properties, which are then kept once. */
  private final Map<Map<String, Object>, Map<String, Object>> repeated = new LRUMap<>(256);

  private final BitSet stated = new BitSet();

  /** By the number of the link. The graph in memory outlives the import, and does not need them. */
  private final List<Map<String, Object>> linkProperties = new ArrayList<>();

  LinkTable(Vocabulary vocabulary) {
    records = new SupportGraph.Builder(vocabulary);
  }

  /** Takes note of a record and its links, and gives its number. */
  int add(ParsedRecord record) {
    int node = numberOf(record.kind(), record.id());
    stated.set(node);
    record.links().forEach(link -> link(node, link));
    return node;
  }

  void describe(int node, Map<String, Object> properties) {
    records.describe(node, properties);
  }

  void link(int from, Link link) {
    int to = numberOf(link.targetKind(), link.targetId());
    Map<String, Object> properties = repeated.computeIfAbsent(link.properties(), first -> first);
    linkProperties.add(properties);
    records.link(
        from, link.type(), to, properties.get(Bearing.PROPERTY), properties.get(Link.MEMBER));
  }

  boolean isStated(int node) {
    return stated.get(node);
  }

  int numberOf(Kind kind, String id) {
    return records.numberOf(kind, id);
  }

  int statedCount() {
    return stated.cardinality();
  }

  /** The outside sources and the missing records: those that are only linked to. */
  IntStream unstated() {
    return IntStream.range(0, records.size()).filter(node -> !stated.get(node));
  }

  Kind kind(int node) {
    return records.kind(node);
  }

  Ref ref(int node) {
    return records.ref(node);
  }

  int linkCount() {
    return linkProperties.size();
  }

  Map<String, Object> propertiesOf(int link) {
    return linkProperties.get(link);
  }

  /** Once all records and links are in. */
  SupportGraph supportGraph() {
    return records.build();
  }
}
