package dev.stemma.support;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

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
  private static final int WORST_HIT = 5;

  private final OriginGraph tracing;
  private final OriginGraph byOrigin;
  private final SupportGraph graph;
  private final Map<Integer, Conclusion> conclusions;
  private final SortedMap<Ref, Retraction> retracted = new TreeMap<>();
  private final WhatIfAnalysis doubt;

  /** The retracted records that each unit is, or was made by. */
  private final Map<Integer, List<Ref>> ofUnit = new HashMap<>();

  private final Map<Integer, Fate> fates = new ConcurrentHashMap<>();
  private final Supplier<List<Resting>> resting = Tasks.once(this::findResting);
  private final Supplier<List<Beside>> beside = Tasks.once(this::findBeside);
  private final Supplier<Map<Ref, Beside>> besideByRecord =
      Tasks.once(() -> beside().stream().collect(toMap(each -> each.record().ref(), each -> each)));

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
   * A record that is, or rests on, another report of the study or event of a retracted one. That
   * changes no fate, and is worth knowing.
   */
  public record Beside(RecordSummary record, Ref report, Ref retracted) {
    public String sentence(Function<Ref, String> names) {
      return "%s%s reports the same study or event as the retracted %s."
          .formatted(
              record.ref().equals(report)
                  ? ""
                  : TextUtils.named(names.apply(record.ref())) + " rests on ",
              TextUtils.named(names.apply(report)) + (record.ref().equals(report) ? "" : ", which"),
              TextUtils.named(names.apply(retracted)));
    }
  }

  /** Of several retractions of one record, the last counts. */
  RetractionEffects(
      OriginGraphs tracings, Map<Integer, Conclusion> conclusions, List<Retraction> retractions) {
    tracing = tracings.ofDocuments();
    byOrigin = tracings.decided(FollowedLinks.SUPPORT);
    this.conclusions = conclusions;
    graph = tracing.graph();
    retractions.forEach(each -> retracted.put(each.record(), each));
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

  /** Its own, or else that of a copy of it. */
  public Optional<Retraction> retractionOf(Ref record) {
    return Stream.concat(
            Stream.of(record.unlabelled()),
            Stream.of(record)
                .filter(graph::has)
                .flatMap(here -> tracing.sameAs(graph.numberOf(here)).stream()))
        .flatMap(copy -> Stream.ofNullable(retracted.get(copy)))
        .findFirst();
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
      byOrigin.sameAs(graph.numberOf(record)).stream()
          .filter(other -> retractionOf(other).isEmpty())
          .forEach(other -> retractedTwins.putIfAbsent(other, record));
    }
    if (retractedTwins.isEmpty()) {
      return List.of();
    }
    // For each unit, the first of those reports that it leads to. No way leads to a higher unit.
    Map<Integer, Ref> reports = new HashMap<>();
    retractedTwins.keySet().forEach(report -> reports.putIfAbsent(unitOf(report), report));
    for (int unit = 0; unit < tracing.parents().size(); unit++) {
      reports.computeIfAbsent(
          unit, each -> firstAmong(tracing.parents().targets(each), reports).orElse(null));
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
    return retractionOf(graph.ref(node)).isEmpty() && fateOf(graph.ref(node)) != Fate.UNCHANGED;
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

  /** How many standing conclusions rest on another report of what something retracted reports. */
  int countBeside() {
    return (int)
        beside().stream()
            .map(each -> conclusions.get(graph.numberOf(each.record().ref())))
            .filter(each -> each != null && each.stands())
            .count();
  }
}
