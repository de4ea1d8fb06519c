package dev.stemma.ingest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.graph.Batches;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.SnapshotKey;
import dev.stemma.store.Staging;
import dev.stemma.support.SupportGraph;
import dev.stemma.support.SupportGraph.Edge;
import dev.stemma.util.English;
import dev.stemma.util.Problem;
import dev.stemma.util.Tasks;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Sends batches to the graph from threads of its own, so that reading and writing overlap. Only a
 * few wait at a time, which bounds the memory they take.
 */
final class BatchWriter implements GraphWriter {
  private static final int BATCHES_WAITING = 2 * Tasks.SIDE_BY_SIDE;

  private static final Cypher RECORDS = Cypher.file("ingest/records");
  private static final Cypher FACTS = Cypher.file("ingest/record-facts");
  private static final Cypher LINKS = Cypher.file("ingest/links");

  private final Graph graph;
  private final Staging.Lease lease;
  private final SnapshotKey snapshot;
  private long recordsSent;
  private long linksSent;
  private final ExecutorService recordThreads =
      Executors.newFixedThreadPool(Tasks.SIDE_BY_SIDE, Tasks.daemons("records"));

  /** A link locks both its ends, so two batches of them at once could deadlock. */
  private final ExecutorService linkThread =
      Executors.newSingleThreadExecutor(Tasks.daemons("links"));

  private final Deque<Future<?>> waiting = new ArrayDeque<>();
  private final Batches<NewNode> batches = new Batches<>(this::send);

  /** By the number of the record. */
  private long[] nodeIds = new long[Graph.BATCH_SIZE];

  private record NewNode(int number, Map<String, Object> properties) {}

  BatchWriter(Graph graph, Staging.Lease lease) {
    this.lease = lease;
    this.graph = graph;
    snapshot = lease.key();
  }

  @Override
  public SnapshotKey key() {
    return snapshot;
  }

  @Override
  public Graph graph() {
    return graph;
  }

  @Override
  public void addRecord(int number, String label, Map<String, Object> properties) {
    batches.add(label, new NewNode(number, properties), properties);
  }

  @Override
  public void endRecords() {
    batches.flush();
  }

  @Override
  public void awaitRecords() {
    awaitAll();
  }

  @Override
  public void finish(
      SupportGraph support,
      Function<Edge, Map<String, Object>> properties,
      Map<Integer, Map<String, Object>> facts,
      IntConsumer onBatch) {
    addFacts(facts, onBatch);
    addLinks(support.edges(), properties, onBatch);
    awaitAll();
    requireAllStored();
  }

  private void send(String label, List<NewNode> nodes) {
    recordsSent += nodes.size();
    Cypher statement =
        RECORDS.fill("label", label).with("rows", nodes.stream().map(NewNode::properties).toList());
    submit(recordThreads, () -> noteIds(nodes, graph.write(statement).get(0).list("nodes")));
  }

  private void addFacts(Map<Integer, Map<String, Object>> facts, IntConsumer onBatch) {
    sendAll(
        FACTS.in(snapshot),
        List.copyOf(facts.entrySet()),
        fact -> List.of(nodeId(fact.getKey()), fact.getValue()),
        onBatch);
  }

  private void addLinks(
      List<Edge> edges, Function<Edge, Map<String, Object>> properties, IntConsumer onBatch) {
    linksSent += edges.size();
    edges.stream()
        .collect(groupingBy(Edge::type, TreeMap::new, toList()))
        .forEach(
            (type, ofType) ->
                sendAll(
                    LINKS.in(snapshot).fill("type", type.name()),
                    ofType,
                    edge -> List.of(nodeId(edge.from()), nodeId(edge.to()), properties.apply(edge)),
                    onBatch));
  }

  private <T> void sendAll(
      Cypher statement, List<T> items, Function<T, List<Object>> row, IntConsumer onBatch) {
    for (List<T> batch : Graph.batches(items)) {
      submit(
          linkThread, () -> lease.write(statement.with("rows", batch.stream().map(row).toList())));
      onBatch.accept(batch.size());
    }
  }

  private synchronized void noteIds(List<NewNode> nodes, List<?> ids) {
    for (int i = 0; i < ids.size(); i++) {
      int number = nodes.get(i).number();
      if (number >= nodeIds.length) {
        nodeIds = Arrays.copyOf(nodeIds, number + number / 2);
      }
      nodeIds[number] = (Long) ids.get(i);
    }
  }

  private synchronized long nodeId(int node) {
    return nodeIds[node];
  }

  /** A link whose end is not found is not written, and no statement fails for it. */
  private void requireAllStored() {
    Row stored = graph.readFirst(Cypher.file("ingest/count").in(snapshot)).orElseThrow();
    if (stored.number("records") != recordsSent || stored.number("links") != linksSent) {
      throw Problem.unavailable(
          "Of %s and %s sent, the database holds %s and %s. Nothing was stored. Check that nothing else writes to it, and try again."
              .formatted(
                  English.count(recordsSent, "record"),
                  English.count(linksSent, "link"),
                  English.number(stored.number("records")),
                  English.number(stored.number("links"))));
    }
  }

  private void submit(ExecutorService threads, Runnable write) {
    waiting.add(threads.submit(write));
    if (waiting.size() > BATCHES_WAITING) {
      Tasks.await(waiting.remove());
    }
  }

  private void awaitAll() {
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
