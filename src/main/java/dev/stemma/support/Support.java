package dev.stemma.support;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.decisions.DecisionLog;
import dev.stemma.decisions.RetractionTrail;
import dev.stemma.decisions.SameOrigin;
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
import dev.stemma.util.Json;
import dev.stemma.util.MemoryCache;
import dev.stemma.util.Problem;
import dev.stemma.util.StemmaVersion;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about the support in stored snapshots.
 *
 * <p>A question about all conclusions is quadratic in Cypher, so the first one reads the snapshot's
 * links into memory, unless its import left them there. A question about one record uses those if
 * they are at hand, and otherwise reads only what lies behind that record.
 */
public final class Support {
  public static final String ACROSS_EVALUATIONS = "evaluations-share-origin";

  /** The rules whose related records share origins, and are best shown with their paths. */
  public static final Set<String> RULES = Set.of("shared-origin", ACROSS_EVALUATIONS);

  /** What a record or a link takes, with the answers about it. */
  private static final long BYTES_EACH = 400;

  private static final int SECTIONS_KEPT = 16;

  /** Tracing this many records behind one takes about as long as the rest of a page. */
  private static final int QUICKLY_TRACED = 500;

  /** Likewise for reading a whole snapshot. */
  private static final int QUICKLY_READ = 5000;

  private final Graph graph;
  private final Function<Snapshot, Vocabulary> vocabularies;
  private final Records records;
  private final SameOriginTrail trail;
  private final RetractionTrail retractions;
  private final MemoryCache<Snapshot.Edition, Kept> kept =
      MemoryCache.ofHeapOver(
          4, each -> BYTES_EACH * (each.graph.size() + each.graph.edges().size()));

  /** Each step of an exploration asks again. */
  private final Cache<Asked, RecordAnalysis.Sections> sections =
      Caffeine.newBuilder()
          .maximumSize(SECTIONS_KEPT)
          .expireAfterAccess(Duration.ofMinutes(30))
          .softValues()
          .build();

  private record Asked(Snapshot.Edition edition, SnapshotAnalysis.Trails trails, Ref record) {}

  /** A snapshot's graph, with its analysis under the latest trail that was asked for. */
  private static final class Kept {
    private final SupportGraph graph;
    private @Nullable SnapshotAnalysis analysis;

    Kept(SupportGraph graph) {
      this.graph = graph;
    }

    synchronized SnapshotAnalysis under(
        SnapshotAnalysis.Trails trails, List<Caveat> openInReading) {
      analysis =
          analysis == null
              ? SnapshotAnalysis.of(graph, trails, openInReading)
              : analysis.under(trails);
      return analysis;
    }
  }

  public Support(Graph graph, Function<Snapshot, Vocabulary> vocabularies) {
    this.graph = graph;
    this.vocabularies = vocabularies;
    records = new Records(graph, vocabularies);
    trail = new SameOriginTrail(graph);
    retractions = new RetractionTrail(graph);
  }

  /** Takes the graph that an import has built, which saves reading it back. */
  public void remember(Snapshot snapshot, SupportGraph whole) {
    kept.put(snapshot.edition(), new Kept(whole));
  }

  public void forget(Snapshot snapshot) {
    kept.forget(edition -> edition.key().equals(snapshot.key()));
    sections.asMap().keySet().removeIf(asked -> asked.edition().key().equals(snapshot.key()));
  }

  /** Under the decisions that stand now. */
  public SnapshotAnalysis of(Snapshot snapshot) {
    return kept.get(snapshot.edition(), () -> new Kept(loader(snapshot).whole()))
        .under(trailsOf(snapshot), snapshot.openInReading());
  }

  private SnapshotAnalysis.Trails trailsOf(Snapshot snapshot) {
    return new SnapshotAnalysis.Trails(trail.of(snapshot), retractions.of(snapshot));
  }

  /** Those of {@link SnapshotAnalysis#caveats}, which mostly takes no reading of the snapshot. */
  public List<Caveat> caveatsOn(Snapshot snapshot) {
    return trailsOf(snapshot).equals(SnapshotAnalysis.Trails.NONE)
            && !vocabularies.apply(snapshot).properties().containsKey(Vocabulary.Field.PUBLICATION)
        ? snapshot.openInReading()
        : summaryOf(snapshot).caveats();
  }

  /** Kept with the snapshot, since a store's page wants those of many. */
  public SnapshotSummary summaryOf(Snapshot snapshot) {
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
        .readFirst(Cypher.file("support/summary").in(snapshot.key()).with("state", state))
        .map(row -> Json.read(row.string("summary"), SnapshotSummary.class))
        .orElseGet(
            () -> {
              SnapshotSummary summary = of(snapshot).summary();
              graph.write(
                  Cypher.file("support/keep-summary")
                      .in(snapshot.key())
                      .with("state", state)
                      .with("summary", Json.write(summary)));
              return summary;
            });
  }

  /** Empty if nothing is retracted, which is known without reading the snapshot. */
  public Optional<RetractionEffects> retractionsIn(Snapshot snapshot) {
    boolean mayHaveAny =
        !retractions.of(snapshot).isEmpty()
            || vocabularies.apply(snapshot).properties().containsKey(Vocabulary.Field.RETRACTED);
    return mayHaveAny && summaryOf(snapshot).retracted() > 0
        ? Optional.of(of(snapshot).retractions())
        : Optional.empty();
  }

  /** Whether {@link #of(Snapshot)} has little or nothing to read. */
  public boolean isAtHand(Snapshot snapshot) {
    return snapshot.records() + snapshot.links() < QUICKLY_READ || isKept(snapshot);
  }

  /** A snapshot's records and its links of lineage, if they are in memory. */
  public Optional<SupportGraph> graphIfKept(Snapshot.Edition edition) {
    return kept.find(edition).map(each -> each.graph);
  }

  private boolean isKept(Snapshot snapshot) {
    return kept.find(snapshot.edition()).isPresent();
  }

  /** Whether a decision stands can depend on the whole snapshot, so with any, all of it is read. */
  public RecordAnalysis of(Snapshot snapshot, Ref record) {
    records.require(snapshot, record);
    OriginGraphs tracings =
        isKept(snapshot) || !trail.of(snapshot).isEmpty()
            ? of(snapshot).tracings()
            : new OriginGraphs(loader(snapshot).behind(record), Joins.NONE);
    return new RecordAnalysis(
        tracings, record, new Hints(graph::read, snapshot.key()), () -> caveatsOn(snapshot));
  }

  public OverlapMethods methods(Snapshot snapshot, Ref record, OverlapScope scope) {
    SnapshotAnalysis whole = of(snapshot);
    return new OverlapMethods(whole, of(snapshot, record), scope);
  }

  /** What a record's page says of its support. */
  public RecordAnalysis.Sections sections(Snapshot snapshot, Ref record) {
    return sections.get(
        new Asked(snapshot.edition(), trailsOf(snapshot), record),
        asked -> of(snapshot, record).sections());
  }

  /** The same, unless that is worth loading after the page. */
  public Optional<RecordAnalysis.Sections> sectionsIfQuick(
      Snapshot snapshot, Kind kind, Ref record) {
    SnapshotAnalysis.Trails decided = trailsOf(snapshot);
    RecordAnalysis.Sections known =
        sections.getIfPresent(new Asked(snapshot.edition(), decided, record));
    if (known != null) {
      return Optional.of(known);
    }
    Row size =
        graph
            .readFirst(
                Cypher.file("support/ancestry-size")
                    .on(snapshot.key(), record)
                    .with("limit", QUICKLY_TRACED))
            .orElseThrow();
    boolean isUndecided = decided.sameOrigins().isEmpty();
    if (isUndecided && size.number("members") < 2 && !kind.canConclude()) {
      return Optional.of(RecordAnalysis.Sections.NONE);
    }
    return size.number("records") < QUICKLY_TRACED && (isUndecided || isAtHand(snapshot))
        ? Optional.of(sections(snapshot, record))
        : Optional.empty();
  }

  public WhatIfResult whatIf(Snapshot snapshot, List<Ref> doubted) {
    if (doubted.isEmpty()) {
      throw Problem.badRequest("Name at least one record or source to doubt.");
    }
    doubted.forEach(ref -> records.require(snapshot, ref));
    return of(snapshot).whatIf(doubted);
  }

  /** Every decision and withdrawal, the oldest first. */
  public List<SameOrigin.Status> decisions(Snapshot snapshot) {
    return trail.of(snapshot).isEmpty() ? List.of() : of(snapshot).decisions();
  }

  public SameOrigin join(Snapshot snapshot, Ref one, Ref other, DecisionLog.Signature signature) {
    return decide(snapshot, one, other, SameOrigin.Decision.SAME, signature);
  }

  /**
   * Records whether two records are one. That changes what is counted, never a record or a finding.
   */
  public SameOrigin decide(
      Snapshot snapshot,
      Ref one,
      Ref other,
      SameOrigin.Decision decision,
      DecisionLog.Signature signature) {
    if (decision == SameOrigin.Decision.WITHDRAWN) {
      return withdraw(snapshot, one, other, signature);
    }
    if (one.equals(other)) {
      throw Problem.badRequest("Name two different records.");
    }
    List.of(one, other).forEach(ref -> records.require(snapshot, ref));
    Optional<String> objection = of(snapshot).objectionTo(one, other);
    if (objection.isPresent() && decision.joins()) {
      throw Problem.badRequest(
          "The %s and the %s cannot be one. %s".formatted(one, other, objection.get()));
    }
    return trail.append(snapshot, one, other, decision, signature);
  }

  public SameOrigin withdraw(
      Snapshot snapshot, Ref one, Ref other, DecisionLog.Signature signature) {
    List<Ref> pair = Stream.of(one, other).sorted().toList();
    if (decisions(snapshot).stream()
        .noneMatch(each -> each.canBeWithdrawn() && each.entry().both().toList().equals(pair))) {
      throw Problem.notFound(
          "No decision stands on the %s and the %s. See the list of decisions."
              .formatted(one, other));
    }
    return trail.append(snapshot, one, other, SameOrigin.Decision.WITHDRAWN, signature);
  }

  /** As {@link Records#resolveTyped}, but a lapsed decision may name a record that is gone. */
  public Ref resolveDecided(Snapshot snapshot, String typed) {
    List<Ref> decided =
        trail.of(snapshot).stream()
            .flatMap(SameOrigin::both)
            .filter(ref -> ref.typed().equals(typed) || ref.id().equals(typed))
            .distinct()
            .toList();
    return decided.size() == 1 ? decided.get(0) : records.resolveTyped(snapshot, typed);
  }

  private SupportLoader loader(Snapshot snapshot) {
    return new SupportLoader(graph, snapshot, vocabularies.apply(snapshot));
  }
}
