package dev.stemma.support;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import dev.stemma.util.Tasks;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a stored snapshot's {@link SupportGraph}, whole or in part. */
final class SupportLoader {

  private static final int STEPS_PER_ROUND = 32_768;

  /** From more records than this, a round takes one step: they might all lead into one hub. */
  private static final int WIDE = 32;

  /** Depths are powers of this, because each depth is a query that must be planned. */
  private static final int DEPTH_FACTOR = 8;

  private final Graph graph;
  private final Snapshot snapshot;
  private final Map<String, Kind> kinds;
  private final Map<String, List<String>> properties;
  private final SupportGraph.Builder found;
  private final BitSet read = new BitSet();
  private final BitSet wanted = new BitSet();

  /** The second half stops when the first does. */
  private volatile boolean isWanted = true;

  SupportLoader(Graph graph, Snapshot snapshot, Vocabulary vocabulary) {
    this.graph = graph;
    this.snapshot = snapshot;
    kinds = vocabulary.kinds().stream().collect(toMap(Kind::name, kind -> kind));
    properties =
        vocabulary.kinds().stream()
            .collect(toMap(Kind::name, kind -> propertiesOf(kind, vocabulary)));
    found = new SupportGraph.Builder(vocabulary);
  }

  /** Only those that it can have: Neo4j takes longest to find that a property is not there. */
  private static List<String> propertiesOf(Kind kind, Vocabulary vocabulary) {
    return Stream.concat(
            Stream.of("caption").filter(name -> kind.has(Kind.Trait.CAPTIONED)),
            vocabulary.properties().entrySet().stream()
                .filter(field -> field.getKey().suits(kind))
                .map(Map.Entry::getValue))
        .toList();
  }

  /** In two halves side by side, since Neo4j Community gives each statement one core. */
  SupportGraph whole() {
    Cypher half = Cypher.file("support/support-graph").in(snapshot.key());
    var other = new FutureTask<>(() -> read(half.with("firstHalf", false)), true);
    Tasks.daemons("support").newThread(other).start();
    try {
      read(half.with("firstHalf", true));
      Tasks.await(other);
    } finally {
      isWanted = false;
    }
    return found.build();
  }

  /**
   * Cypher searches from one record at a time, so a thousand members on top of one long chain would
   * walk it a thousand times. The search therefore goes in rounds, each as deep as the width of its
   * frontier allows, and no round starts from a record that an earlier one has covered.
   */
  SupportGraph behind(Ref record) {
    want(record);
    while (!wanted.isEmpty()) {
      List<Ref> frontier = wanted.stream().mapToObj(found::ref).toList();
      BitSet asked = (BitSet) wanted.clone();
      read(
          Cypher.file("support/ancestry")
              .fill("depth", String.valueOf(depthFor(frontier.size())))
              .with("records", snapshot.key().keysOf(frontier)));
      read.or(asked);
      wanted.andNot(read);
    }
    return found.build();
  }

  /**
   * All that lies up and down from a record. Empty if that is {@code limit} records or more, or
   * takes more searches.
   */
  Optional<SupportGraph> around(Ref record, int limit) {
    read(Cypher.file("support/around").on(snapshot.key(), record).with("limit", limit));
    // What rests on a claim rests on its evaluations too, and those have not been read.
    return Optional.of(found.build())
        .filter(
            part ->
                read.cardinality() < limit
                    && part.edges().stream()
                        .noneMatch(
                            edge ->
                                part.node(edge.to()).isClaim()
                                    && !edge.has(LinkType.Trait.CLAIMS)));
  }

  private static int depthFor(int width) {
    int depth = width > WIDE ? 0 : STEPS_PER_ROUND;
    while (depth > STEPS_PER_ROUND / width) {
      depth /= DEPTH_FACTOR;
    }
    return depth;
  }

  private void read(Cypher query) {
    graph.stream(query.with("properties", properties), this::add);
  }

  private synchronized void add(Row row) {
    if (!isWanted) {
      throw new CancellationException();
    }
    int node = numberOf(row.string("kind"), row.string("id"));
    if (read.get(node)) {
      return;
    }
    read.set(node);
    List<?> values = row.list("properties");
    Map<String, @Nullable Object> byName = new HashMap<>();
    List<String> names = requireNonNull(properties.get(found.kind(node).name()));
    for (int i = 0; i < names.size(); i++) {
      byName.put(names.get(i), values.get(i));
    }
    byName.put("title", row.string("title"));
    byName.put("subject", row.stringOrNull("subject"));
    byName.put("missing", row.flag("missing") ? true : null);
    found.describe(node, byName);
    for (Object each : row.list("links")) {
      List<?> link = (List<?>) each;
      var type = LinkType.valueOf((String) link.get(0));
      int target = numberOf(link.get(1), link.get(2));
      found.link(node, type, target, link.get(3), link.get(4));
      if (type.has(LinkType.Trait.ORIGINS) || type.has(LinkType.Trait.MEMBERS)) {
        wanted.set(target);
      }
    }
    row.rows("evaluations").forEach(evaluation -> want(evaluation.ref()));
    found.node(node).tooLate().forEach(this::want);
  }

  private void want(Ref record) {
    wanted.set(numberOf(record.kind(), record.id()));
  }

  private int numberOf(Object kind, Object id) {
    return found.numberOf(requireNonNull(kinds.get((String) kind)), (String) id);
  }
}
