package dev.stemma.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.graph.Batches;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.SnapshotKey;
import dev.stemma.support.LinkTable.Edge;
import dev.stemma.util.Tasks;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Sends batches to the graph from threads of its own, so that reading and writing overlap. Only a
 * few wait at a time, which bounds the memory they take.
 */
final class BatchWriter implements AutoCloseable {
  private static final int BATCHES_WAITING = 2 * Tasks.SIDE_BY_SIDE;
  private static final Cypher RECORDS = Cypher.file("ingest/records");
  private static final Cypher FACTS = Cypher.file("ingest/record-facts");
  private static final Cypher LINKS = Cypher.file("ingest/links");

  private final Graph graph;
  private final SnapshotKey snapshot;
  private final ExecutorService recordThreads =
      Executors.newFixedThreadPool(Tasks.SIDE_BY_SIDE, Tasks.daemons("records"));

  /** A link locks both its ends, so two batches of them at once could deadlock. */
  private final ExecutorService linkThread =
      Executors.newSingleThreadExecutor(Tasks.daemons("links"));

  private final Deque<Future<?>> waiting = new ArrayDeque<>();
  private final Batches<NewNode> batches = new Batches<>(this::send);

  /** By the number of the record. */
  private final Map<Integer, String> elementIds = new ConcurrentHashMap<>();

  private record NewNode(int number, Map<String, Object> properties) {}

  BatchWriter(Graph graph, SnapshotKey snapshot) {
    this.graph = graph;
    this.snapshot = snapshot;
  }

  void addRecord(int number, String label, Map<String, Object> properties) {
    batches.add(label, new NewNode(number, properties), properties);
  }

  /** Follows the last record. Facts and links may come once {@link #awaitAll} has returned. */
  void flushRecords() {
    batches.flush();
  }

  private void send(String label, List<NewNode> nodes) {
    Cypher statement =
        RECORDS.fill("label", label).with("rows", nodes.stream().map(NewNode::properties).toList());
    submit(
        recordThreads,
        () -> {
          List<String> created = graph.write(statement).get(0).strings("nodes");
          for (int i = 0; i < created.size(); i++) {
            elementIds.put(nodes.get(i).number(), created.get(i));
          }
        });
  }

  void addFacts(Map<Integer, Map<String, Object>> facts, IntConsumer onBatch) {
    sendAll(
        FACTS.in(snapshot),
        List.copyOf(facts.entrySet()),
        fact -> List.of(elementId(fact.getKey()), fact.getValue()),
        onBatch);
  }

  void addLinks(
      List<Edge> edges, Function<Edge, Map<String, Object>> properties, IntConsumer onBatch) {
    edges.stream()
        .collect(groupingBy(Edge::type, TreeMap::new, toList()))
        .forEach(
            (type, ofType) ->
                sendAll(
                    LINKS.in(snapshot).fill("type", type.name()),
                    ofType,
                    edge ->
                        List.of(
                            elementId(edge.from()), elementId(edge.to()), properties.apply(edge)),
                    onBatch));
  }

  private <T> void sendAll(
      Cypher statement, List<T> items, Function<T, List<Object>> row, IntConsumer onBatch) {
    for (List<T> batch : Graph.batches(items)) {
      submit(
          linkThread, () -> graph.write(statement.with("rows", batch.stream().map(row).toList())));
      onBatch.accept(batch.size());
    }
  }

  private String elementId(int node) {
    return requireNonNull(elementIds.get(node));
  }

  private void submit(ExecutorService threads, Runnable write) {
    waiting.add(threads.submit(write));
    if (waiting.size() > BATCHES_WAITING) {
      Tasks.await(waiting.remove());
    }
  }

  void awaitAll() {
    while (!waiting.isEmpty()) {
      Tasks.await(waiting.remove());
    }
  }

  /**
   * Waits for the batches under way, so that nothing is written after the caller has cleaned up.
   */
  @Override
  public void close() {
    waiting.forEach(batch -> batch.cancel(false));
    Tasks.finish(recordThreads);
    Tasks.finish(linkThread);
  }
}
