package dev.stemma.whatif;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.stemma.decisions.Retraction;
import dev.stemma.model.Bearing;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.support.Conclusion;
import dev.stemma.support.Joined;
import dev.stemma.support.OriginGraph;
import dev.stemma.support.SnapshotAnalysis;
import dev.stemma.support.SupportGraph;
import dev.stemma.topology.ReachIndex;
import dev.stemma.util.English;
import dev.stemma.util.Lazy;
import dev.stemma.util.UserText;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is retracted in a snapshot, and what becomes of all that rests on it. It is a what-if that
 * is true.
 */
public final class RetractionEffects {
  static final int RECORDS_LISTED = 1000;
  private static final int RECORDS_NAMED = 3;

  private final OriginGraph originGraph;
  private final OriginGraph byOrigin;
  private final SupportGraph graph;
  private final Map<Integer, Conclusion> conclusions;
  private final SortedMap<Ref, Retraction> retracted;
  private final WhatIfAnalysis doubt;

  /** The retracted records that each unit is, or was made by. */
  private final Map<Integer, List<Ref>> ofUnit = new HashMap<>();

  private final Map<Ref, Fate> fates = new ConcurrentHashMap<>();
  private final Supplier<List<Resting>> resting = Lazy.of(this::findResting);
  private final Supplier<List<Beside>> beside = Lazy.of(this::findBeside);
  private final Supplier<Map<Ref, Beside>> besideByRecord =
      Lazy.of(() -> beside().stream().collect(toMap(each -> each.record().ref(), each -> each)));

  /**
   * A record whose support leads to something retracted. {@code on} has the first of {@code
   * onTotal}.
   */
  public record Resting(RecordSummary record, Fate fate, List<Ref> on, int onTotal) {
    /** With other names for the records, and no other word of them. */
    public Resting renamed(UnaryOperator<Ref> names) {
      Ref name = names.apply(record.ref());
      return new Resting(
          new RecordSummary(name.kind(), name.id(), null, "", record.missing()),
          fate,
          on.stream().map(names).toList(),
          onTotal);
    }

    public String outcome() {
      return fate == Fate.FALLS ? "None of its support is left." : "Its support is weakened.";
    }

    public String sentence(Function<Ref, String> names) {
      return "%s rests on %s: %s. %s"
          .formatted(
              UserText.named(names.apply(record.ref())),
              English.count(onTotal, "retracted record"),
              English.some(
                  on.stream().limit(RECORDS_NAMED).map(names).map(UserText::named).toList(),
                  onTotal,
                  RECORDS_NAMED),
              outcome());
    }
  }

  /**
   * A record that is, or rests on, another report of the study or event of a retracted one. That
   * changes no fate, and is worth knowing.
   */
  public record Beside(RecordSummary record, Ref report, Ref retracted) {
    public String sentence(Function<Ref, String> names) {
      return "%s%s reports the same study or event as the retracted %s."
          .formatted(
              record.ref().equals(report)
                  ? ""
                  : UserText.named(names.apply(record.ref())) + " rests on ",
              UserText.named(names.apply(report)) + (record.ref().equals(report) ? "" : ", which"),
              UserText.named(names.apply(retracted)));
    }
  }

  public static RetractionEffects in(SnapshotAnalysis analysis) {
    return analysis.once(RetractionEffects.class, () -> new RetractionEffects(analysis));
  }

  private RetractionEffects(SnapshotAnalysis analysis) {
    originGraph = analysis.originGraph(Joined.COPIES);
    byOrigin = analysis.originGraph();
    graph = analysis.graph();
    conclusions = graph.conclusions();
    retracted = analysis.retracted();
    doubt = new WhatIfAnalysis(originGraph, List.copyOf(retracted.keySet()));
    for (Ref record : retracted.keySet()) {
      for (int unit : originGraph.withProducts(originGraph.unitOf(record))) {
        ofUnit.computeIfAbsent(unit, key -> new ArrayList<>(1)).add(record);
      }
    }
  }

  /** By record. An auditor's account goes before that of the files. */
  public List<Retraction> retracted() {
    return List.copyOf(retracted.values());
  }

  public boolean isEmpty() {
    return retracted.isEmpty();
  }

  /** Its own, or else that of a copy of it. */
  public Optional<Retraction> retractionOf(Ref record) {
    return Stream.concat(
            Stream.of(record.unlabelled()),
            Stream.of(record).filter(graph::has).flatMap(here -> originGraph.sameAs(here).stream()))
        .flatMap(copy -> Stream.ofNullable(retracted.get(copy)))
        .findFirst();
  }

  public Fate fateOf(Ref record) {
    return fates.computeIfAbsent(record, doubt::fateOf);
  }

  /**
   * The conclusions, and the records that collect others, as a review does. Those that fall come
   * first.
   */
  public List<Resting> resting() {
    return resting.get();
  }

  /** For a record of any kind. */
  public Optional<Resting> restingOf(Ref record) {
    return among(IntStream.of(graph.numberOf(record))).stream().findFirst();
  }

  private List<Resting> findResting() {
    return isEmpty() ? List.of() : among(IntStream.range(0, graph.size()).filter(this::isListed));
  }

  private boolean isListed(int node) {
    return conclusions.containsKey(node) || graph.node(node).collects();
  }

  /** The other reports themselves, and the conclusions and reviews that rest on one. */
  public List<Beside> beside() {
    return beside.get();
  }

  public Optional<Beside> besideOf(Ref record) {
    return Optional.ofNullable(besideByRecord.get().get(record));
  }

  private List<Beside> findBeside() {
    Map<Ref, Ref> retractedTwins = new TreeMap<>();
    for (Ref record : retracted.keySet()) {
      byOrigin.sameAs(record).stream()
          .filter(other -> retractionOf(other).isEmpty())
          .forEach(other -> retractedTwins.putIfAbsent(other, record));
    }
    if (retractedTwins.isEmpty()) {
      return List.of();
    }
    // For each unit, the first of those reports that it leads to. No way leads to a higher unit.
    Map<Integer, Ref> reports = new HashMap<>();
    retractedTwins
        .keySet()
        .forEach(report -> reports.putIfAbsent(originGraph.unitOf(report), report));
    for (int unit = 0; unit < originGraph.parents().size(); unit++) {
      reports.computeIfAbsent(
          unit, each -> firstAmong(originGraph.parents().targets(each), reports).orElse(null));
    }
    return IntStream.range(0, graph.size())
        .filter(node -> isListed(node) || retractedTwins.containsKey(graph.ref(node)))
        .boxed()
        .sorted(graph.order())
        .flatMap(
            node ->
                Optional.of(graph.ref(node))
                    .filter(retractedTwins::containsKey)
                    .or(() -> firstAmong(startsOf(node), reports))
                    .map(
                        report ->
                            new Beside(
                                graph.node(node).summary(),
                                report,
                                requireNonNull(retractedTwins.get(report))))
                    .stream())
        .toList();
  }

  private static Optional<Ref> firstAmong(IntStream units, Map<Integer, Ref> reports) {
    return units.mapToObj(reports::get).filter(Objects::nonNull).min(Comparator.naturalOrder());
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
    var index = new ReachIndex(originGraph.parents(), ofUnit::containsKey, starts);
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
    return retractionOf(graph.ref(node)).isEmpty() && fateOf(graph.ref(node)) != Fate.UNCHANGED;
  }

  /** A claim's members are those of its evaluations, which may themselves be retracted. */
  private IntStream startsOf(int node) {
    return IntStream.concat(
            IntStream.of(node),
            graph.membersOf(node).links().stream()
                .filter(link -> link.side() == Bearing.SUPPORTS)
                .flatMapToInt(link -> IntStream.of(link.edge().from(), link.edge().to())))
        .map(originGraph::unitOf);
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

  /** How many standing conclusions rest on another report of what something retracted reports. */
  int countBeside() {
    return (int)
        beside().stream()
            .map(each -> conclusions.get(graph.numberOf(each.record().ref())))
            .filter(each -> each != null && each.stands())
            .count();
  }
}
