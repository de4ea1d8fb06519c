package dev.stemma.support;

import static java.util.Objects.requireNonNull;

import dev.stemma.decisions.Retraction;
import dev.stemma.model.Bearing;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.model.Vocabulary;
import dev.stemma.topology.ReachIndex;
import dev.stemma.util.Tasks;
import dev.stemma.util.TextUtils;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is retracted in a snapshot, and what becomes of all that rests on it. It is a what-if that
 * is true.
 */
public final class RetractionEffects {
  static final int RECORDS_LISTED = 1000;
  private static final int RECORDS_NAMED = 3;
  private static final int WORST_HIT = 5;

  private final OriginGraph tracing;
  private final SupportGraph graph;
  private final Map<Integer, Conclusion> conclusions;
  private final SortedMap<Ref, Retraction> retracted = new TreeMap<>();
  private final WhatIfAnalysis doubt;

  /** The retracted records that each unit is, or was made by. */
  private final Map<Integer, List<Ref>> ofUnit = new HashMap<>();

  private final Map<Integer, Fate> fates = new ConcurrentHashMap<>();
  private final Supplier<List<Resting>> resting = Tasks.once(this::findResting);

  /**
   * A record whose support leads to something retracted. {@code on} has the first of {@code
   * onTotal}.
   */
  public record Resting(RecordSummary record, Fate fate, List<Ref> on, int onTotal) {
    public String outcome() {
      return fate == Fate.FALLS ? "None of its support is left." : "Its support is weakened.";
    }

    public String sentence(Function<Ref, String> names) {
      return "%s rests on %s: %s. %s"
          .formatted(
              TextUtils.named(names.apply(record.ref())),
              TextUtils.count(onTotal, "retracted record"),
              TextUtils.some(
                  on.stream().limit(RECORDS_NAMED).map(names).map(TextUtils::named).toList(),
                  onTotal,
                  RECORDS_NAMED),
              outcome());
    }
  }

  /**
   * {@code recorded} are the auditors' retractions that stand. In a store, some are of other
   * snapshots.
   */
  RetractionEffects(
      OriginGraph tracing, Map<Integer, Conclusion> conclusions, List<Retraction> recorded) {
    this.tracing = tracing;
    this.conclusions = conclusions;
    graph = tracing.graph();
    inFiles(graph).forEach(each -> retracted.put(each.record(), each));
    recorded.stream()
        .filter(each -> graph.has(each.record()))
        .forEach(each -> retracted.put(each.record(), each));
    doubt = new WhatIfAnalysis(tracing, List.copyOf(retracted.keySet()));
    for (Ref record : retracted.keySet()) {
      for (int unit : WhatIfPropagation.withProducts(tracing, unitOf(record))) {
        ofUnit.computeIfAbsent(unit, key -> new ArrayList<>(1)).add(record);
      }
    }
  }

  static Stream<Retraction> inFiles(SupportGraph graph) {
    return IntStream.range(0, graph.size())
        .mapToObj(graph::node)
        .flatMap(
            node ->
                Stream.ofNullable(node.text(Vocabulary.Field.RETRACTED))
                    .map(reason -> Retraction.inFiles(node.ref(), reason)));
  }

  private int unitOf(Ref record) {
    return tracing.unitOf(graph.numberOf(record));
  }

  /** By record. An auditor's account goes before that of the files. */
  public List<Retraction> retracted() {
    return List.copyOf(retracted.values());
  }

  public boolean isEmpty() {
    return retracted.isEmpty();
  }

  public Optional<Retraction> retractionOf(Ref record) {
    return Optional.ofNullable(retracted.get(record.unlabelled()));
  }

  public Fate fateOf(Ref record) {
    int node = graph.numberOf(record);
    return fates.computeIfAbsent(node, key -> doubt.fateOf(node, conclusions.get(node)));
  }

  /**
   * The conclusions, and the records that collect others, as a review does. Those that fall come
   * first.
   */
  public List<Resting> resting() {
    return resting.get();
  }

  /** The first few of them. */
  public List<Resting> worstHit() {
    return resting().stream().limit(WORST_HIT).toList();
  }

  /** For a record of any kind. */
  public Optional<Resting> restingOf(Ref record) {
    return among(IntStream.of(graph.numberOf(record))).stream().findFirst();
  }

  private List<Resting> findResting() {
    return isEmpty()
        ? List.of()
        : among(
            IntStream.range(0, graph.size())
                .filter(node -> conclusions.containsKey(node) || graph.node(node).collects()));
  }

  /**
   * Each is worked out when it is read, since thousands of conclusions may rest on thousands of
   * papers.
   */
  private List<Resting> among(IntStream nodes) {
    List<Integer> touched =
        nodes
            .filter(this::isTouched)
            .boxed()
            .sorted(
                Comparator.comparing((Integer node) -> fateOf(graph.ref(node)))
                    .thenComparing(graph.order()))
            .toList();
    if (touched.isEmpty()) {
      return List.of();
    }
    var starts = new BitSet();
    touched.forEach(node -> startsOf(node).forEach(starts::set));
    var index = new ReachIndex(tracing.parents(), ofUnit::containsKey, starts);
    return new AbstractList<>() {
      @Override
      public Resting get(int position) {
        return resting(touched.get(position), index);
      }

      @Override
      public int size() {
        return touched.size();
      }
    };
  }

  private Resting resting(int node, ReachIndex index) {
    List<Ref> on =
        index.reachedFromAny(startsOf(node)).stream()
            .mapToObj(mark -> requireNonNull(ofUnit.get(index.nodeOf(mark))))
            .flatMap(List::stream)
            .distinct()
            .sorted()
            .toList();
    return new Resting(
        graph.node(node).summary(),
        fateOf(graph.ref(node)),
        on.stream().limit(RECORDS_LISTED).toList(),
        on.size());
  }

  private boolean isTouched(int node) {
    return !retracted.containsKey(graph.ref(node)) && fateOf(graph.ref(node)) != Fate.UNCHANGED;
  }

  /** A claim's members are those of its evaluations, which may themselves be retracted. */
  private IntStream startsOf(int node) {
    return IntStream.concat(
            IntStream.of(node),
            graph.membersOf(node).links().stream()
                .filter(link -> link.side() == Bearing.SUPPORTS)
                .flatMapToInt(link -> IntStream.of(link.edge().from(), link.edge().to())))
        .map(tracing::unitOf);
  }

  /** How many standing conclusions rest on something retracted. */
  int countConclusions() {
    return isEmpty()
        ? 0
        : (int)
            conclusions.values().stream()
                .filter(each -> each.stands() && isTouched(each.node()))
                .count();
  }
}
