package dev.stemma.support;

import static java.util.Objects.requireNonNullElse;

import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Caveat;
import dev.stemma.model.LinkType;
import dev.stemma.model.Ref;
import dev.stemma.model.Subjects;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Tasks;
import dev.stemma.util.TextUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The answers about a whole snapshot under one state of its decisions. Each is worked out when it
 * is first asked for. Safe to share.
 */
public final class SnapshotAnalysis {
  private static final int TOP_SOURCES = 5;

  private final SupportGraph graph;
  private final Trails trails;

  /** No decision changes these, so they pass from one analysis to the next. */
  private final Supplier<List<DoubtfulPair>> pairs;

  private final Map<Integer, Conclusion> conclusions;
  private final SameOriginDecisions decisions;
  private final List<Caveat> openInReading;
  private final OriginGraphs tracings;
  private final Supplier<List<Caveat>> caveats = Tasks.once(this::findCaveats);

  private final Supplier<Side.Counter> members = Tasks.once(this::traceMembers);
  private final Supplier<Side.Counter> evaluations = Tasks.once(this::traceEvaluations);
  private final Supplier<StandingConclusions> standing = Tasks.once(this::placeStanding);
  private final Supplier<List<Exposure>> exposure = Tasks.once(this::rankExposure);
  private final Supplier<SourceMap> sourceMap = Tasks.once(this::mapSources);
  private final Supplier<DoubleCounts> doubleCounts = Tasks.once(this::findDoubleCounts);
  private final Supplier<List<ClaimConcern>> concerns = Tasks.once(this::findConcerns);
  private final Supplier<Map<Integer, SortedSet<String>>> namedUnder = Tasks.once(this::findNamers);
  private final Supplier<List<SourceUse>> sources = Tasks.once(this::findSources);
  private final Supplier<List<SimilarOrigins>> similar = Tasks.once(this::findSimilarOrigins);

  private final Supplier<RetractionEffects> retractions = Tasks.once(this::followRetractions);

  /** What has been decided, the oldest first. */
  record Trails(List<SameOrigin> sameOrigins, List<Retraction> retractions) {
    static final Trails NONE = new Trails(List.of(), List.of());
  }

  /** {@code joins} take the place of those that the trail would give. */
  private SnapshotAnalysis(
      SupportGraph graph,
      Trails trails,
      @Nullable Joins joins,
      Supplier<List<DoubtfulPair>> pairs,
      List<Caveat> openInReading) {
    this.graph = graph;
    this.trails = trails;
    this.pairs = pairs;
    this.openInReading = openInReading;
    conclusions = Conclusion.allIn(graph);
    decisions = new SameOriginDecisions(graph, conclusions, trails.sameOrigins());
    tracings = new OriginGraphs(graph, requireNonNullElse(joins, decisions.joins()));
  }

  /** Of a graph on which no one has decided anything. */
  public static SnapshotAnalysis undecided(SupportGraph graph, List<Caveat> openInReading) {
    return of(graph, Trails.NONE, openInReading);
  }

  static SnapshotAnalysis of(SupportGraph graph, Trails trails, List<Caveat> openInReading) {
    return new SnapshotAnalysis(
        graph,
        trails,
        null,
        Tasks.once(() -> DoubtfulPairs.among(graph.publications())),
        openInReading);
  }

  /**
   * Of a {@link SupportGraph#copy}. The decisions hold as they do here, but it has no word of who
   * made them or why, and its caveats are general.
   */
  SnapshotAnalysis copy(
      IntFunction<Optional<SupportGraph.Node>> records, UnaryOperator<String> labels) {
    Function<Ref, Optional<Ref>> names =
        record -> records.apply(graph.numberOf(record)).map(SupportGraph.Node::ref);
    List<Retraction> retracted =
        retractions().retracted().stream()
            .flatMap(
                each ->
                    names
                        .apply(each.record())
                        .map(name -> new Retraction(name, false, each.date(), "", null, null))
                        .stream())
            .toList();
    return new SnapshotAnalysis(
        graph.copy(node -> records.apply(node).map(SupportGraph.Node::withoutRetraction), labels),
        new Trails(List.of(), retracted),
        tracings.joins().renamed(names),
        List::of,
        Caveat.inGeneral(caveats()));
  }

  /** The same answers, with no text of the files but other names for records and what they say. */
  public SnapshotAnalysis renamed(UnaryOperator<Ref> records, UnaryOperator<String> names) {
    return copy(node -> Optional.of(graph.node(node).renamed(records, names)), names);
  }

  public SupportGraph graph() {
    return graph;
  }

  /**
   * All that is still open and could change an answer. Every answer takes its caveats from here.
   */
  public List<Caveat> caveats() {
    return caveats.get();
  }

  private List<Caveat> findCaveats() {
    List<Caveat> open = new ArrayList<>(openInReading);
    int undecided = doubtfulPairs().size();
    if (undecided > 0) {
      open.add(
          new Caveat(
              Caveat.Sort.PAIRS,
              "Nobody has decided on %s of papers that may be one. Each counts as two papers until then."
                  .formatted(TextUtils.count(undecided, "doubtful pair"))));
    }
    long joins = decisions().stream().filter(each -> each.lapsed() != null).count();
    if (joins > 0) {
      open.add(
          new Caveat(
              Caveat.Sort.LAPSED,
              "%s lapsed: the records are gone or have changed, or other decisions say otherwise."
                  .formatted(TextUtils.count(joins, "same-origin decision"))));
    }
    long retractions =
        recordedRetractions().stream()
            .filter(each -> decisions.copiesOf(each.record()).isEmpty())
            .count();
    if (retractions > 0) {
      open.add(
          new Caveat(
              Caveat.Sort.LAPSED,
              "%s lapsed: the record is gone, or is here under another name and is not marked."
                  .formatted(TextUtils.count(retractions, "retraction"))));
    }
    return List.copyOf(open);
  }

  /** The answers about one of its records, without the hints that only the database has. */
  public RecordAnalysis of(Ref record) {
    return new RecordAnalysis(tracings, record, Hints.NONE, caveats);
  }

  /** Of the same graph. */
  SnapshotAnalysis under(Trails newTrails) {
    return newTrails.equals(trails)
        ? this
        : new SnapshotAnalysis(graph, newTrails, null, pairs, openInReading);
  }

  OriginGraphs tracings() {
    return tracings;
  }

  /** Why two records may not be joined, if so. */
  Optional<String> objectionTo(Ref one, Ref other) {
    return decisions.objectionTo(one, other);
  }

  public SnapshotSummary summary() {
    return standing.get().summary().under(retractions(), caveats());
  }

  public RetractionEffects retractions() {
    return retractions.get();
  }

  /**
   * An auditor's account goes before that of the files. One of a record that is gone passes to a
   * copy.
   */
  private RetractionEffects followRetractions() {
    Stream<Retraction> recorded =
        recordedRetractions().stream()
            .flatMap(
                each ->
                    graph.has(each.record())
                        ? Stream.of(each)
                        : decisions.copiesOf(each.record()).stream().limit(1).map(each::of));
    return new RetractionEffects(
        tracings, conclusions, Stream.concat(RetractionEffects.inFiles(graph), recorded).toList());
  }

  /**
   * Those that auditors have recorded and not withdrawn. In a store, some are of records that are
   * not here.
   */
  public List<Retraction> recordedRetractions() {
    return RetractionTrail.standing(
        trails.retractions().stream()
            .flatMap(each -> graph.namesNow(each.record()).stream().map(each::of))
            .toList());
  }

  /** The papers that may be one, and on which nobody has decided. */
  public List<DoubtfulPair> doubtfulPairs() {
    return DoubtfulPairs.open(pairs.get(), tracings, decisions());
  }

  /**
   * What the four figures leave out, so that four zeros do not pass for an all-clear; else empty.
   */
  public String otherSharing() {
    long count = standing.get().sharingInPart();
    return count == 0
        ? ""
        : "%s as more than one line, yet some of %s records share an origin."
            .formatted(
                TextUtils.number(count) + (count == 1 ? " counts" : " count"),
                count == 1 ? "its" : "their");
  }

  /** Those that a figure of the summary counts, the weakest first. */
  public Page<StandingConclusion> conclusions(
      SnapshotSummary.Figure figure, PageRequest pageRequest) {
    return standing.get().list(figure, pageRequest, Sentences.of(graph));
  }

  /** Those that most would fall with come first. */
  public List<Exposure> exposure() {
    return exposure.get();
  }

  /** The first few of that list, without those who made records and those that only pass one on. */
  public List<Exposure> topSources() {
    return exposure().stream().filter(Exposure::source).limit(TOP_SOURCES).toList();
  }

  public WhatIfResult whatIf(List<Ref> doubted) {
    return new WhatIfAnalysis(tracings.decided(FollowedLinks.SUPPORT), doubted)
        .of(conclusions.values(), caveats());
  }

  /** What becomes of each record if some are wrong. */
  public Function<Ref, Fate> fates(List<Ref> doubted) {
    var analysis = new WhatIfAnalysis(tracings.decided(FollowedLinks.SUPPORT), doubted);
    return record ->
        analysis.fateOf(graph.numberOf(record), conclusions.get(graph.numberOf(record)));
  }

  public SourceMap sourceMap() {
    return sourceMap.get();
  }

  public DoubleCounts doubleCounts() {
    return doubleCounts.get();
  }

  /** Of one concern, or of all if it is null. */
  public List<ClaimConcern> claims(
      ClaimConcern.@Nullable Concern concern, @Nullable String subject) {
    Subjects.requireAmong(subject, graph.subjects());
    return concerns.get().stream()
        .filter(
            each ->
                (concern == null || each.concern() == concern)
                    && (subject == null || subject.equals(each.record().subject())))
        .toList();
  }

  /** By how many conclusions rest on them. */
  public List<SourceUse> sources(boolean onlyUnderSeveralSubjects) {
    return onlyUnderSeveralSubjects
        ? sources.get().stream().filter(source -> source.subjects().size() > 1).toList()
        : sources.get();
  }

  public List<SimilarOrigins> similarOrigins() {
    return similar.get();
  }

  /**
   * Every decision and withdrawal, the oldest first. In a store, some were made on other snapshots.
   */
  public List<SameOrigin.Status> decisions() {
    return decisions.statuses();
  }

  /** A record, and those that were decided to be one with it. */
  List<Ref> sameAs(Ref record) {
    return tracings.decided(FollowedLinks.SUPPORT).sameAs(graph.numberOf(record));
  }

  boolean isPublication(Ref record) {
    return graph.node(graph.numberOf(record)).publication().isPresent();
  }

  /** Empty if its name says as much. */
  public String titleOf(Ref record) {
    SupportGraph.Node node = graph.node(graph.numberOf(record));
    return node.name().startsWith(StringUtils.stripEnd(node.title(), "…."))
            || node.name().equals(TextUtils.caption(node.title()))
        ? ""
        : node.title();
  }

  public boolean has(Ref record) {
    return graph.has(record);
  }

  /** What pages call a record of this snapshot. */
  public String nameOf(Ref record) {
    return has(record) ? graph.nameOf(record) : record.id();
  }

  /**
   * Of some records and all that they rest on, which a faulty link makes differ. A named source has
   * those of the records that name it, if it is one of the records itself.
   */
  public List<String> subjectsBehind(Stream<Ref> some) {
    List<Ref> records = some.filter(graph::has).toList();
    return Stream.concat(
            records.stream()
                .flatMap(
                    record ->
                        namedUnder
                            .get()
                            .getOrDefault(graph.numberOf(record), Collections.emptySortedSet())
                            .stream()),
            recordsBehind(records)
                .flatMap(record -> Stream.ofNullable(graph.node(graph.numberOf(record)).subject())))
        .distinct()
        .sorted()
        .toList();
  }

  /** Some records, and all that their members rest on. */
  private Stream<Ref> recordsBehind(List<Ref> records) {
    OriginGraph tracing = tracings.decided(FollowedLinks.SUPPORT);
    List<Integer> starts =
        records.stream()
            .flatMap(record -> graph.membersOf(graph.numberOf(record)).links().stream())
            .map(link -> tracing.standsFor(link.member().node()))
            .distinct()
            .toList();
    return Stream.concat(
        records.stream(),
        tracing.paths().outwardFrom(starts).mapToObj(tracing::sameAs).flatMap(List::stream));
  }

  private Side.Counter traceMembers() {
    return tracings.counterOfMembers(FollowedLinks.SUPPORT, conclusions.values());
  }

  private Side.Counter traceEvaluations() {
    return tracings.counterOfEvaluations(conclusions.values());
  }

  List<Conclusion> thoseThatStand() {
    return conclusions.values().stream().filter(Conclusion::stands).toList();
  }

  private StandingConclusions placeStanding() {
    return new StandingConclusions(thoseThatStand(), members.get());
  }

  private List<Exposure> rankExposure() {
    return ExposureRanking.of(tracings.decided(FollowedLinks.SUPPORT), thoseThatStand());
  }

  private SourceMap mapSources() {
    return SourceMap.of(tracings.decided(FollowedLinks.SUPPORT), topSources(), thoseThatStand());
  }

  private DoubleCounts findDoubleCounts() {
    return new DoubleCounts(conclusions.values(), members.get());
  }

  private List<ClaimConcern> findConcerns() {
    return conclusions.values().stream()
        .filter(Conclusion::isClaim)
        .flatMap(claim -> ClaimConcern.of(claim, evaluations.get()))
        .sorted(Comparator.comparing(ClaimConcern::concern))
        .toList();
  }

  private Map<Integer, SortedSet<String>> findNamers() {
    Map<Integer, SortedSet<String>> subjects = new HashMap<>();
    for (SupportGraph.Edge edge : graph.edges()) {
      String subject = graph.node(edge.from()).subject();
      if (edge.type() == LinkType.SOURCED_FROM && subject != null) {
        subjects.computeIfAbsent(edge.to(), source -> new TreeSet<>()).add(subject);
      }
    }
    return subjects;
  }

  private List<SourceUse> findSources() {
    return SourceUse.of(tracings, conclusions.values(), namedUnder.get());
  }

  private List<SimilarOrigins> findSimilarOrigins() {
    OriginGraph tracing = tracings.decided(FollowedLinks.SUPPORT);
    BiPredicate<Ref, Ref> leadsTo =
        (from, to) ->
            tracing
                .paths()
                .outwardFrom(List.of(tracing.standsFor(graph.numberOf(from))))
                .anyMatch(node -> node == tracing.standsFor(graph.numberOf(to)));
    return SimilarOrigins.among(
        Stream.concat(
                sources.get().stream().map(SourceUse::origin),
                IntStream.range(0, graph.size()).filter(graph::isMember).mapToObj(graph::ref))
            .distinct(),
        (one, other) ->
            objectionTo(one, other).isEmpty()
                && !leadsTo.test(one, other)
                && !leadsTo.test(other, one));
  }
}
