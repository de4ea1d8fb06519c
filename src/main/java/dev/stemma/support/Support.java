package dev.stemma.support;

import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOriginTrail;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Caveat;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import dev.stemma.store.Records;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.Json;
import dev.stemma.util.StemmaVersion;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Loads what it takes to answer questions about the support in stored snapshots.
 *
 * <p>A question about all conclusions is quadratic in Cypher, so the first one reads the snapshot's
 * links into memory, unless its import left them there. A question about one record uses those if
 * they are at hand, and otherwise reads only what lies behind that record.
 *
 * @param openPairs the caveat on papers that may be one, if a snapshot has any
 */
public record Support(
    Graph graph,
    SnapshotCache cache,
    Records records,
    SameOriginTrail sameOrigins,
    RetractionTrail retractions,
    Function<SnapshotAnalysis, Optional<Caveat>> openPairs) {
  public static final String ACROSS_EVALUATIONS = "evaluations-share-origin";

  /** The rules whose related records share origins, and are best shown with their paths. */
  public static final Set<String> RULES = Set.of("shared-origin", ACROSS_EVALUATIONS);

  /** Tracing this many records behind one takes about as long as the rest of a page. */
  private static final int QUICKLY_TRACED = 500;

  /** Likewise for reading a whole snapshot. */
  private static final int QUICKLY_READ = 5000;

  private static final SnapshotCache.Sort<SupportGraph> GRAPH =
      new SnapshotCache.Sort<>("graph", SupportGraph::bytes);
  private static final SnapshotCache.Sort<SnapshotAnalysis> ANALYSIS =
      new SnapshotCache.Sort<>("analysis", countedWithItsGraph -> 0);
  private static final SnapshotCache.Sort<SupportGraph> BEHIND =
      new SnapshotCache.Sort<>("behind", SupportGraph::bytes);

  /** It has a few arrays as long as the graph. */
  private static final SnapshotCache.Sort<RecordAnalysis> RECORD =
      new SnapshotCache.Sort<>("record", record -> record.within().graph().bytes() / 50);

  /** Takes the graph that an import has built, which saves reading it back. */
  public void remember(Snapshot snapshot, SupportGraph whole) {
    cache.part(snapshot, GRAPH, () -> whole);
  }

  /** Under the decisions that stand now. */
  public SnapshotAnalysis of(Snapshot snapshot) {
    SupportGraph whole = cache.part(snapshot, GRAPH, () -> loader(snapshot).whole());
    SnapshotAnalysis.Trails trails = trailsOf(snapshot);
    return cache.part(snapshot, ANALYSIS, trails, () -> analyse(snapshot, whole, trails));
  }

  /** The same, unless it lacks one of some records. */
  public SnapshotAnalysis holding(Snapshot snapshot, List<Ref> some) {
    some.forEach(record -> records.require(snapshot, record));
    return of(snapshot);
  }

  /** With all its caveats. The snapshot need not be stored. */
  public SnapshotAnalysis analyse(
      Snapshot snapshot, SupportGraph whole, SnapshotAnalysis.Trails trails) {
    return SnapshotAnalysis.of(
        whole,
        trails,
        analysis ->
            Stream.of(
                    snapshot.openInReading(analysis.decisions()::settles).stream(),
                    openPairs.apply(analysis).stream(),
                    analysis.lapsed())
                .flatMap(some -> some)
                .toList());
  }

  /** Those of {@link SnapshotAnalysis#caveats}, which mostly takes no reading of the snapshot. */
  public List<Caveat> caveatsOn(Snapshot snapshot) {
    return trailsOf(snapshot).equals(SnapshotAnalysis.Trails.NONE)
            && !records
                .vocabularyOf(snapshot)
                .properties()
                .containsKey(Vocabulary.Field.PUBLICATION)
        ? snapshot.openInReading()
        : List.of(
            stored(
                snapshot,
                "caveats",
                Caveat[].class,
                analysis -> analysis.caveats().toArray(Caveat[]::new)));
  }

  /**
   * A small answer that is kept in the database until it could change, so that no process need read
   * the whole snapshot for it.
   */
  public <T> T stored(
      Snapshot snapshot, String name, Class<T> type, Function<SnapshotAnalysis, T> work) {
    SnapshotAnalysis.Trails trails = trailsOf(snapshot);
    String state =
        List.of(
                Snapshot.METHOD,
                StemmaVersion.current(),
                snapshot.notices().size(),
                trails.sameOrigins().size(),
                trails.retractions().size())
            .toString();
    return graph
        .readFirst(
            Cypher.file("support/stored-answer")
                .fill("name", name)
                .in(snapshot.key())
                .with("state", state))
        .map(row -> Json.read(row.string("answer"), type))
        .orElseGet(
            () -> {
              T answer = work.apply(of(snapshot));
              graph.write(
                  Cypher.file("support/store-answer")
                      .fill("name", name)
                      .in(snapshot.key())
                      .with("state", state)
                      .with("answer", Json.write(answer)));
              return answer;
            });
  }

  /** Whether {@link #of(Snapshot)} has little or nothing to read. */
  public boolean isAtHand(Snapshot snapshot) {
    return snapshot.records() + snapshot.links() < QUICKLY_READ
        || graphIfLoaded(snapshot).isPresent();
  }

  /** A snapshot's records and its links of lineage, if they are in memory. */
  public Optional<SupportGraph> graphIfLoaded(Snapshot snapshot) {
    return cache.partIfLoaded(snapshot, GRAPH);
  }

  /** Whether a decision stands can depend on the whole snapshot, so with any, all of it is read. */
  public RecordAnalysis of(Snapshot snapshot, Ref record) {
    records.require(snapshot, record);
    SnapshotAnalysis.Trails trails = trailsOf(snapshot);
    Supplier<SnapshotAnalysis> within =
        () ->
            graphIfLoaded(snapshot).isPresent() || !trails.sameOrigins().isEmpty()
                ? of(snapshot)
                : SnapshotAnalysis.of(
                    cache.answer(
                        snapshot,
                        BEHIND,
                        record,
                        () -> cache.whole(snapshot, () -> loader(snapshot).behind(record))),
                    SnapshotAnalysis.Trails.NONE,
                    part -> caveatsOn(snapshot));
    return cache.answer(
        snapshot,
        RECORD,
        List.of(record, trails),
        () -> new RecordAnalysis(within.get(), record, new Hints(graph::read, snapshot.key())));
  }

  /** What a record's page says of its support, unless that is worth loading after the page. */
  public Optional<RecordAnalysis.Sections> sectionsIfQuick(
      Snapshot snapshot, Kind kind, Ref record) {
    SnapshotAnalysis.Trails trails = trailsOf(snapshot);
    Optional<RecordAnalysis> known = cache.answerIfKnown(snapshot, RECORD, List.of(record, trails));
    if (known.isPresent()) {
      return known.map(RecordAnalysis::sections);
    }
    Row size =
        graph
            .readFirst(
                Cypher.file("support/ancestry-size")
                    .on(snapshot.key(), record)
                    .with("limit", QUICKLY_TRACED))
            .orElseThrow();
    boolean isUndecided = trails.sameOrigins().isEmpty();
    if (isUndecided && size.number("members") < 2 && !kind.canConclude()) {
      return Optional.of(RecordAnalysis.Sections.NONE);
    }
    return size.number("records") < QUICKLY_TRACED && (isUndecided || isAtHand(snapshot))
        ? Optional.of(of(snapshot, record).sections())
        : Optional.empty();
  }

  private SnapshotAnalysis.Trails trailsOf(Snapshot snapshot) {
    return new SnapshotAnalysis.Trails(sameOrigins.of(snapshot), retractions.of(snapshot));
  }

  private SupportLoader loader(Snapshot snapshot) {
    return new SupportLoader(graph, snapshot, records.vocabularyOf(snapshot));
  }
}
