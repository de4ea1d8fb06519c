package dev.stemma.support;

import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOriginTrail;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Caveat;
import dev.stemma.model.Edit;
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
 * @param openPairs the caveat on papers that may be one, if a snapshot has any
 */
public record Support(
    Graph graph,
    SnapshotCache cache,
    SupportGraphs graphs,
    Records records,
    SameOriginTrail sameOrigins,
    RetractionTrail retractions,
    Function<SnapshotAnalysis, Optional<Caveat>> openPairs) {
  public static final String ACROSS_EVALUATIONS = "evaluations-share-origin";

  /** The rules whose related records share origins, and are best shown with their paths. */
  public static final Set<String> RULES = Set.of("shared-origin", ACROSS_EVALUATIONS);

  /** Tracing this many records behind one takes about as long as the rest of a page. */
  private static final int QUICKLY_TRACED = 500;

  /** Likewise, once their links have been read. */
  private static final int QUICKLY_TRACED_IN_MEMORY = 5000;

  private static final SnapshotCache.Sort<SnapshotAnalysis> ANALYSIS =
      new SnapshotCache.Sort<>("analysis", countedWithItsGraph -> 0);

  /** It has a few arrays as long as the graph. */
  private static final SnapshotCache.Sort<RecordAnalysis> RECORD =
      new SnapshotCache.Sort<>("record", record -> record.within().graph().bytes() / 50);

  /** With the edits and decisions that stand now. */
  public SnapshotAnalysis of(Snapshot snapshot) {
    SupportGraph whole = graphs.whole(snapshot);
    SnapshotAnalysis.Trails trails = trailsOf(snapshot);
    return cache.part(
        snapshot,
        ANALYSIS,
        List.of(whole, trails, snapshot.asRecorded()),
        () -> analyse(snapshot, whole, trails, openPairs));
  }

  /** Whether {@link #of(Snapshot)} has little or nothing to read. */
  public boolean isAtHand(Snapshot snapshot) {
    return graphs.isAtHand(snapshot);
  }

  /** The same, unless it lacks one of some records. */
  public SnapshotAnalysis holding(Snapshot snapshot, List<Ref> some) {
    some.forEach(record -> records.require(snapshot, record));
    return of(snapshot);
  }

  /** With all its caveats. The snapshot need not be stored. */
  public static SnapshotAnalysis analyse(
      Snapshot snapshot,
      SupportGraph whole,
      SnapshotAnalysis.Trails trails,
      Function<SnapshotAnalysis, Optional<Caveat>> openPairs) {
    return SnapshotAnalysis.of(
        whole,
        trails,
        analysis ->
            Stream.of(
                    Stream.of(Caveat.AS_RECORDED).filter(caveat -> snapshot.asRecorded()),
                    snapshot.openInReading(analysis.decisions()::settles).stream(),
                    openPairs.apply(analysis).stream(),
                    analysis.lapsed())
                .flatMap(some -> some)
                .toList());
  }

  /** Those of {@link SnapshotAnalysis#caveats}, which mostly takes no reading of the snapshot. */
  public List<Caveat> caveatsOn(Snapshot snapshot) {
    if (graphs.isLoaded(snapshot) && !additionsTo(snapshot).edits().isEmpty()) {
      // Storing them would only slow each edit down.
      return of(snapshot).caveats();
    }
    return additionsTo(snapshot).equals(Additions.NONE)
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
    String state =
        List.of(
                Snapshot.METHOD,
                StemmaVersion.current(),
                snapshot.notices().size(),
                additionsTo(snapshot).state())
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

  /**
   * Whether a decision or an edit stands can depend on the whole snapshot, so with any, all of it
   * is read.
   */
  public RecordAnalysis of(Snapshot snapshot, Ref record) {
    records.require(snapshot, record);
    Additions additions = additionsTo(snapshot);
    Supplier<SnapshotAnalysis> within =
        () ->
            graphs.isLoaded(snapshot) || additions.changeCounts()
                ? of(snapshot)
                : SnapshotAnalysis.of(
                    graphs.behind(snapshot, record),
                    SnapshotAnalysis.Trails.NONE,
                    part -> caveatsOn(snapshot));
    return cache.answer(
        snapshot,
        RECORD,
        List.of(record, additions.state()),
        () -> new RecordAnalysis(within.get(), record, new Hints(graph::read, snapshot.key())));
  }

  /** What a record's page says of its support, unless that is worth loading after the page. */
  public Optional<RecordAnalysis.Sections> sectionsIfQuick(
      Snapshot snapshot, Kind kind, Ref record) {
    Additions additions = additionsTo(snapshot);
    if (!additions.edits().isEmpty()) {
      // The database does not have the links that count, and they are in memory anyway.
      return Optional.of(of(snapshot, record).sections());
    }
    Optional<RecordAnalysis> known =
        cache.answerIfKnown(snapshot, RECORD, List.of(record, additions.state()));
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
    boolean isUndecided = !additions.changeCounts();
    if (isUndecided && size.number("members") < 2 && !kind.canConclude()) {
      return Optional.of(RecordAnalysis.Sections.NONE);
    }
    return (snapshot.records() < QUICKLY_TRACED_IN_MEMORY && isAtHand(snapshot))
            || (size.number("records") < QUICKLY_TRACED && (isUndecided || isAtHand(snapshot)))
        ? Optional.of(of(snapshot, record).sections())
        : Optional.empty();
  }

  private SnapshotAnalysis.Trails trailsOf(Snapshot snapshot) {
    return new SnapshotAnalysis.Trails(sameOrigins.of(snapshot), retractions.of(snapshot));
  }

  private Additions additionsTo(Snapshot snapshot) {
    return new Additions(trailsOf(snapshot), graphs.trail().of(snapshot), snapshot.asRecorded());
  }

  /** All that people have added which bears on an answer. */
  private record Additions(SnapshotAnalysis.Trails trails, List<Edit> edits, boolean leftOut) {
    static final Additions NONE = new Additions(SnapshotAnalysis.Trails.NONE, List.of(), false);

    boolean changeCounts() {
      return !trails.sameOrigins().isEmpty() || !edits.isEmpty();
    }

    /** Entries are only ever added, so their numbers tell one state from another. */
    List<Object> state() {
      return List.of(
          trails.sameOrigins().size(),
          trails.retractions().size(),
          edits.size() + edits.stream().filter(edit -> !edit.stands()).count(),
          leftOut);
    }
  }
}
