package dev.stemma.ingest;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.ingest.LinkTable.Edge;
import dev.stemma.model.Tasks;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * Sends batches to the graph from a thread of its own, so that reading and writing overlap. Batches
 * are written in the order given, and only a few wait at a time, which bounds the memory they take.
 */
final class BatchWriter implements AutoCloseable {
  static final int BATCH_SIZE = 10_000;

  /** Long texts fill a batch before its count does. */
  private static final long BATCH_CHARACTERS = 16 << 20;

  private static final int BATCHES_WAITING = 2;
  private static final Cypher RECORDS = Cypher.file("write/records");
  private static final Cypher FACTS = Cypher.file("write/record-facts");
  private static final Cypher LINKS = Cypher.file("write/links");

  private final Graph graph;
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Tasks.daemons("writer"));
  private final Deque<Future<?>> waiting = new ArrayDeque<>();
  private final Map<String, RecordBatch> filling = new TreeMap<>();

  /** By the number of the record. Only the writing thread touches it. */
  private final Map<Integer, String> elementIds = new HashMap<>();

  private static final class RecordBatch {
    final List<Integer> nodes = new ArrayList<>();
    final List<Map<String, Object>> rows = new ArrayList<>();
    long characters;
  }

  BatchWriter(Graph graph) {
    this.graph = graph;
  }

  void addRecord(int node, String label, Map<String, Object> properties) {
    RecordBatch batch = filling.computeIfAbsent(label, key -> new RecordBatch());
    batch.nodes.add(node);
    batch.rows.add(properties);
    batch.characters += properties.get("body") instanceof String body ? body.length() : 0;
    if (batch.rows.size() == BATCH_SIZE || batch.characters >= BATCH_CHARACTERS) {
      filling.remove(label);
      send(label, batch);
    }
  }

  /** Must follow the last record, and come before facts and links. */
  void flushRecords() {
    filling.forEach(this::send);
    filling.clear();
  }

  private void send(String label, RecordBatch batch) {
    submit(
        () -> {
          List<String> created =
              graph
                  .write(RECORDS.fill("label", label).with("rows", batch.rows))
                  .get(0)
                  .strings("nodes");
          for (int i = 0; i < created.size(); i++) {
            elementIds.put(batch.nodes.get(i), created.get(i));
          }
        });
  }

  void addFacts(Map<Integer, Map<String, Object>> facts, IntConsumer onBatch) {
    sendAll(
        FACTS,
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
                    LINKS.fill("type", type.name()),
                    ofType,
                    edge ->
                        List.of(
                            elementId(edge.from()), elementId(edge.to()), properties.apply(edge)),
                    onBatch));
  }

  private <T> void sendAll(
      Cypher statement, List<T> items, Function<T, List<Object>> row, IntConsumer onBatch) {
    for (int start = 0; start < items.size(); start += BATCH_SIZE) {
      List<T> batch = items.subList(start, Math.min(items.size(), start + BATCH_SIZE));
      submit(() -> graph.write(statement.with("rows", batch.stream().map(row).toList())));
      onBatch.accept(batch.size());
    }
  }

  private String elementId(int node) {
    return requireNonNull(elementIds.get(node));
  }

  private void submit(Runnable write) {
    waiting.add(thread.submit(write));
    if (waiting.size() > BATCHES_WAITING) {
      Tasks.await(waiting.remove());
    }
  }

  void awaitAll() {
    while (!waiting.isEmpty()) {
      Tasks.await(waiting.remove());
    }
  }

  /** Waits for the batch under way, so that nothing is written after the caller has cleaned up. */
  @Override
  public void close() {
    waiting.forEach(batch -> batch.cancel(false));
    Future<?> idle = thread.submit(() -> {});
    thread.shutdown();
    Tasks.await(idle);
  }
}
