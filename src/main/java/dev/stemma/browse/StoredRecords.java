package dev.stemma.browse;

import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.support.Support;
import dev.stemma.util.Page;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A whole snapshot, as the database has it. A fold says what it holds, which takes reading all of
 * it, so the answers are kept for the next step of the same exploration.
 */
record StoredRecords(Graph graph, SnapshotCache cache, Support support, Snapshot snapshot)
    implements RecordSource {
  /** Walking this part of a snapshot so many times costs what reading all of it does. */
  private static final int WALKS_PER_READING = 10;

  private static final SnapshotCache.Sort<List<Neighbour>> NEXT =
      new SnapshotCache.Sort<>("next", found -> 120L * (2 + found.size()));
  private static final SnapshotCache.Sort<List<Neighbour>> BEYOND =
      new SnapshotCache.Sort<>("beyond", NEXT.bytes());
  private static final SnapshotCache.Sort<Set<Ref>> HOLDERS =
      new SnapshotCache.Sort<>("holders of findings", found -> 120L * found.size());

  /** Members that share an origin come first. */
  @Override
  public Map<Ref, List<Neighbour>> nextTo(
      Collection<Ref> records, List<LinkType> types, Direction direction) {
    Map<Ref, List<Neighbour>> found = new LinkedHashMap<>();
    records.forEach(
        record ->
            found.put(
                record,
                cache
                    .answerIfKnown(snapshot, NEXT, List.of(record, types, direction))
                    .orElse(null)));
    List<Ref> unknown = records.stream().filter(record -> found.get(record) == null).toList();
    Cypher query = Cypher.file("browse/neighbours").following(types, direction == Direction.UP);
    for (Row row :
        unknown.isEmpty()
            ? List.<Row>of()
            : graph.read(query.with("records", snapshot.key().keysOf(unknown)))) {
      found.put(
          row.ref(),
          cache.answer(
              snapshot, NEXT, List.of(row.ref(), types, direction), () -> sharingFirst(row)));
    }
    found.values().removeIf(Objects::isNull);
    return found;
  }

  private static List<Neighbour> sharingFirst(Row row) {
    List<?> sharing = row.list("sharing");
    List<Neighbour> all = neighboursIn(row, i -> 1);
    return IntStream.range(0, all.size())
        .boxed()
        .sorted(
            Comparator.comparing((Integer i) -> !(Boolean) sharing.get(i))
                .thenComparing(i -> all.get(i).record()))
        .map(all::get)
        .distinct()
        .toList();
  }

  @Override
  public List<Neighbour> beyond(Ref record, List<LinkType> types, Direction direction) {
    return cache.answer(
        snapshot,
        BEYOND,
        List.of(record, types, direction),
        () ->
            support
                .graphIfLoaded(snapshot)
                .map(
                    links ->
                        withFindings(
                            new RecordsInMemory(links, null).beyond(record, types, direction)))
                .orElseGet(() -> readBeyond(record, types, direction)));
  }

  private List<Neighbour> withFindings(List<Neighbour> found) {
    Cypher query = Cypher.file("browse/finding-holders").in(snapshot.key()).with("finding", "any");
    Set<Ref> holders =
        cache.part(snapshot, HOLDERS, () -> new HashSet<>(graph.read(query, Row::ref)));
    return found.stream()
        .map(each -> new Neighbour(each.record(), each.steps(), holders.contains(each.record())))
        .toList();
  }

  private List<Neighbour> readBeyond(Ref record, List<LinkType> types, Direction direction) {
    Cypher query = Cypher.file("browse/beyond").following(types, direction == Direction.UP);
    Row row = graph.readFirst(query.on(snapshot.key(), record)).orElseThrow();
    List<?> steps = row.list("steps");
    if (steps.size() > snapshot.records() / WALKS_PER_READING) {
      // Each step along this chain asks again, and a walk in memory is far quicker.
      support.of(snapshot);
    }
    return neighboursIn(row, i -> ((Number) steps.get(i)).intValue()).stream()
        .sorted(Neighbour.NEAREST_FIRST)
        .toList();
  }

  private static List<Neighbour> neighboursIn(Row row, IntUnaryOperator steps) {
    List<String> kinds = row.strings("kinds");
    List<String> ids = row.strings("ids");
    List<?> withFindings = row.list("withFindings");
    return IntStream.range(0, ids.size())
        .mapToObj(
            i ->
                new Neighbour(
                    new Ref(kinds.get(i).intern(), ids.get(i)),
                    steps.applyAsInt(i),
                    (Boolean) withFindings.get(i)))
        .toList();
  }

  @Override
  public Subgraph among(Page<Ref> records) {
    return Subgraph.fetch(graph, snapshot, records);
  }

  @Override
  public List<DrawnRecord> describe(List<Ref> records) {
    return graph.read(
        Cypher.file("browse/drawn-records")
            .with("records", snapshot.key().keysOf(records))
            .with("linkRules", DrawnRecord.LINK_RULES),
        row -> DrawnRecord.of(snapshot, row));
  }
}
