package dev.stemma.support;

import dev.stemma.decisions.Retraction;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOrigin;
import dev.stemma.model.Bearing;
import dev.stemma.model.LinkType;
import dev.stemma.model.RecordSummary;
import dev.stemma.model.Ref;
import dev.stemma.util.Page;
import dev.stemma.util.PageRequest;
import dev.stemma.util.Tasks;
import dev.stemma.util.TextUtils;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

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
  private final SameOriginValidator joinRules;
  private final List<SameOrigin.Status> decisions;
  private final OriginGraphs tracings;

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
  record Trails(List<SameOrigin> sameOrigins, List<Retraction> retractions) {}

  private SnapshotAnalysis(SupportGraph graph, Trails trails, Supplier<List<DoubtfulPair>> pairs) {
    this.graph = graph;
    this.trails = trails;
    this.pairs = pairs;
    conclusions = Conclusion.allIn(graph);
    joinRules = new SameOriginValidator(graph, conclusions);
    decisions = joinRules.statusOf(trails.sameOrigins().stream().map(this::underNamesNow).toList());
    tracings =
        new OriginGraphs(
            graph,
            decisions.stream()
                .filter(SameOrigin.Status::standing)
                .map(SameOrigin.Status::entry)
                .toList());
  }

  private SnapshotAnalysis(SnapshotAnalysis whole, Predicate<RecordSummary> chosen) {
    graph = whole.graph;
    trails = whole.trails;
    pairs = whole.pairs;
    conclusions = new LinkedHashMap<>(whole.conclusions);
    conclusions.values().removeIf(conclusion -> !chosen.test(conclusion.record().summary()));
    joinRules = whole.joinRules;
    decisions = whole.decisions;
    tracings = whole.tracings;
  }

  /** A name that now fits several papers is left as it is, and so its decision lapses. */
  private SameOrigin underNamesNow(SameOrigin entry) {
    List<Ref> both =
        entry
            .both()
            .map(
                record ->
                    graph.namesNow(record).size() == 1 ? graph.namesNow(record).get(0) : record)
            .sorted()
            .toList();
    return new SameOrigin(
        both.get(0), both.get(1), entry.decision(), entry.by(), entry.reason(), entry.at());
  }

  /** Of a graph on which no one has decided anything. */
  public static SnapshotAnalysis undecided(SupportGraph graph) {
    return of(graph, new Trails(List.of(), List.of()));
  }

  static SnapshotAnalysis of(SupportGraph graph, Trails trails) {
    return new SnapshotAnalysis(
        graph, trails, Tasks.once(() -> DoubtfulPairs.among(graph.publications())));
  }

  /** With only some of its conclusions counted and listed. All records still lie behind them. */
  public SnapshotAnalysis about(Predicate<RecordSummary> chosen) {
    return new SnapshotAnalysis(this, chosen);
  }

  /** What any record's support comes to. With {@code names}, it quotes nothing of the records. */
  public String sentenceOn(Ref record, @Nullable Function<Ref, String> names) {
    Members all = has(record) ? graph.membersOf(graph.numberOf(record)) : new Members(List.of());
    Bearing side = all.on(Bearing.SUPPORTS).isEmpty() ? null : Bearing.SUPPORTS;
    return tracings
        .counter(FollowedLinks.SUPPORT, all.on(side))
        .count(all, side)
        .sentence(sentences(names), Sentences.THIS);
  }

  private Sentences sentences(@Nullable Function<Ref, String> names) {
    return names == null ? Sentences.of(graph) : new Sentences(names, record -> "");
  }

  /** Of the same graph. */
  SnapshotAnalysis under(Trails newTrails) {
    return newTrails.equals(trails) ? this : new SnapshotAnalysis(graph, newTrails, pairs);
  }

  OriginGraphs tracings() {
    return tracings;
  }

  SameOriginValidator joinRules() {
    return joinRules;
  }

  public SnapshotSummary summary() {
    return standing.get().summary().under(retractions());
  }

  public RetractionEffects retractions() {
    return retractions.get();
  }

  private RetractionEffects followRetractions() {
    return new RetractionEffects(tracings.forRetractions(), conclusions, recordedRetractions());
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
    return DoubtfulPairs.open(pairs.get(), tracings.decided(FollowedLinks.SUPPORT), decisions);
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

  /** The same, with sentences that call records by other names, and quote nothing of them. */
  public Page<StandingConclusion> conclusions(
      SnapshotSummary.Figure figure,
      PageRequest pageRequest,
      @Nullable Function<Ref, String> names) {
    return standing.get().list(figure, pageRequest, sentences(names));
  }

  /** Those that most would fall with come first. */
  public List<Exposure> exposure() {
    return exposure.get();
  }

  /** The first few of that list, without those who made records and those that only pass one on. */
  public List<Exposure> topSources() {
    return exposure().stream().filter(Exposure::source).limit(TOP_SOURCES).toList();
  }

  WhatIfResult whatIf(List<Ref> doubted) {
    return new WhatIfAnalysis(tracings.decided(FollowedLinks.SUPPORT), doubted)
        .of(conclusions.values());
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
    return decisions;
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

  private Members membersOf(Ref record) {
    Conclusion conclusion = has(record) ? conclusions.get(graph.numberOf(record)) : null;
    return conclusion == null ? new Members(List.of()) : conclusion.members();
  }

  /** Of these records or, for a named source, of the records that name it. */
  public Stream<String> subjectsOf(Stream<Ref> records) {
    return records
        .filter(graph::has)
        .map(graph::numberOf)
        .flatMap(
            node ->
                Stream.concat(
                    Stream.ofNullable(graph.node(node).subject()),
                    namedUnder.get().getOrDefault(node, Collections.emptySortedSet()).stream()));
  }

  /** Of conclusions and all that they rest on, which a faulty link makes differ. */
  public List<String> subjectsBehind(Stream<Ref> some) {
    return recordsBehind(some)
        .flatMap(record -> Stream.ofNullable(graph.node(graph.numberOf(record)).subject()))
        .distinct()
        .sorted()
        .toList();
  }

  public Stream<Ref> conclusionRefs() {
    return conclusions.values().stream().map(conclusion -> conclusion.record().ref());
  }

  /**
   * Tells of any record whether one of its members leads to, or was joined with, a record of some
   * sort.
   */
  public Predicate<Ref> restingOn(Predicate<Ref> sort) {
    OriginGraph tracing = tracings.decided(FollowedLinks.SUPPORT);
    RoaringBitmap reached =
        WhatIfPropagation.restingOn(
            tracing,
            IntStream.range(0, graph.size())
                .filter(node -> sort.test(graph.ref(node)))
                .map(tracing::unitOf)
                .toArray());
    return record ->
        has(record)
            && IntStream.of(tracing.unitsOf(graph.membersOf(graph.numberOf(record)).on(null)))
                .anyMatch(reached::contains);
  }

  /** Some conclusions, and all that they rest on. */
  public Stream<Ref> recordsBehind(Stream<Ref> some) {
    List<Ref> records = some.filter(graph::has).toList();
    OriginGraph tracing = tracings.decided(FollowedLinks.SUPPORT);
    List<Integer> starts =
        records.stream()
            .flatMap(record -> membersOf(record).links().stream())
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
            joinRules.objectionTo(one, other).isEmpty()
                && !leadsTo.test(one, other)
                && !leadsTo.test(other, one));
  }
}
