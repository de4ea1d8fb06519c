package dev.stemma.browse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.support.Support;
import dev.stemma.support.SupportGraph;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What lies next to records, and beyond. A fold says what it holds, which takes reading all of it,
 * so the answers are kept for the next step of the same exploration.
 */
public final class Neighbours {
  static final Comparator<Neighbour> NEAREST_FIRST =
      Comparator.comparingInt(Neighbour::steps).thenComparing(Neighbour::record);

  private static final int BYTES_PER_RECORD = 120;

  /** Walking this part of a snapshot so many times costs what reading all of it does. */
  private static final int WALKS_PER_READING = 10;

  private final Graph graph;
  private final Support support;
  private final Cache<Question, List<Neighbour>> kept =
      Caffeine.newBuilder()
          .maximumWeight(Runtime.getRuntime().maxMemory() / 32 / BYTES_PER_RECORD)
          .<Question, List<Neighbour>>weigher((question, answer) -> 2 + answer.size())
          .expireAfterAccess(Duration.ofMinutes(30))
          .build();

  private final Cache<Snapshot.Edition, Set<Ref>> holdersOfFindings =
      Caffeine.newBuilder().maximumSize(1).softValues().build();

  /** A record, and how many links away it is. */
  public record Neighbour(Ref record, int steps, boolean hasFindings) {}

  /** Which links to follow, and which way. */
  record Way(Snapshot.Edition edition, List<LinkType> types, Direction direction) {
    private Cypher query(String file) {
      return Cypher.file(file).following(types, direction == Direction.UP);
    }
  }

  private record Question(Way way, Ref record, boolean toTheEnd) {}

  Neighbours(Graph graph, Support support) {
    this.support = support;
    this.graph = graph;
  }

  /** For each record, those one link away: members that share an origin, then the others. */
  Map<Ref, List<Neighbour>> nextTo(Collection<Ref> records, Way way) {
    Map<Ref, List<Neighbour>> found = new LinkedHashMap<>();
    kept.getAll(
            records.stream().map(record -> new Question(way, record, false)).toList(),
            missing -> read(missing.stream().map(Question::record).toList(), way))
        .forEach((question, answer) -> found.put(question.record(), answer));
    return found;
  }

  private Map<Question, List<Neighbour>> read(List<Ref> records, Way way) {
    Map<Question, List<Neighbour>> answers = new HashMap<>();
    Cypher query =
        way.query("browse/neighbours").with("records", way.edition().key().keysOf(records));
    for (Row row : graph.read(query)) {
      List<?> sharing = row.list("sharing");
      List<Neighbour> all = neighboursIn(row, i -> 1);
      answers.put(
          new Question(way, row.ref(), false),
          IntStream.range(0, all.size())
              .boxed()
              .sorted(
                  Comparator.comparing((Integer i) -> !(Boolean) sharing.get(i))
                      .thenComparing(i -> all.get(i).record()))
              .map(all::get)
              .distinct()
              .toList());
    }
    return answers;
  }

  /** At any depth, the nearest first. */
  List<Neighbour> beyond(Snapshot snapshot, Ref record, Way way) {
    return kept.get(
        new Question(way, record, true),
        question ->
            support
                .graphIfKept(way.edition())
                .map(links -> walk(links, record, way))
                .orElseGet(() -> readBeyond(snapshot, record, way))
                .stream()
                .sorted(NEAREST_FIRST)
                .toList());
  }

  private List<Neighbour> walk(SupportGraph links, Ref start, Way way) {
    Set<Ref> holders = holdersOfFindings.get(way.edition(), this::readHoldersOfFindings);
    List<Neighbour> found = new ArrayList<>();
    links.walk(
        start,
        way.types(),
        way.direction() == Direction.UP,
        (record, steps) -> found.add(new Neighbour(record, steps, holders.contains(record))));
    return found;
  }

  private Set<Ref> readHoldersOfFindings(Snapshot.Edition edition) {
    return new HashSet<>(
        graph.read(
            Cypher.file("browse/finding-holders").in(edition.key()).with("finding", "any"),
            Row::ref));
  }

  private List<Neighbour> readBeyond(Snapshot snapshot, Ref record, Way way) {
    Row row =
        graph.readFirst(way.query("browse/beyond").on(way.edition().key(), record)).orElseThrow();
    List<?> steps = row.list("steps");
    if (steps.size() > snapshot.records() / WALKS_PER_READING) {
      // Each step along this chain asks again, and a walk in memory is far quicker.
      support.of(snapshot);
    }
    return neighboursIn(row, i -> ((Number) steps.get(i)).intValue());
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
}
