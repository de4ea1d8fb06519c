package dev.stemma.origins;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.graph.Row;
import dev.stemma.model.Problem;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.snapshots.Records;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Asks about all of a snapshot's conclusions at once. In Cypher that is quadratic, so the first
 * such question reads the snapshot's links into memory. They can stay there until something is
 * erased from it.
 */
public final class Surveys {
  private static final int SNAPSHOTS_KEPT = 4;

  private final Graph graph;
  private final Cache<Snapshot.Edition, Survey> kept =
      Caffeine.newBuilder()
          .maximumSize(SNAPSHOTS_KEPT)
          .expireAfterAccess(Duration.ofMinutes(30))
          .softValues()
          .build();

  public Surveys(Graph graph) {
    this.graph = graph;
  }

  /** Under the same-origin decisions that stand now. */
  public Survey of(Snapshot snapshot) {
    List<SameOrigin> decisions = new SameOrigins(graph).standing(snapshot);
    return requireNonNull(
        kept.asMap()
            .compute(
                snapshot.edition(),
                (key, known) -> {
                  if (known == null) {
                    return new Survey(new SupportGraph(graph, snapshot), decisions);
                  }
                  return known.decisions().equals(decisions)
                      ? known
                      : new Survey(known.support(), decisions);
                }));
  }

  /** Doubting an actor or a system doubts the records that are put down to it. */
  public WhatIf whatIf(Snapshot snapshot, List<Ref> doubted) {
    if (doubted.isEmpty()) {
      throw Problem.badRequest("Name at least one record or source to doubt.");
    }
    doubted.forEach(ref -> new Records(graph).require(snapshot, ref));
    List<Ref> attributed =
        graph.read(
            Cypher.file("read/attributed").with("records", snapshot.key().keysOf(doubted)),
            Row::ref);
    return new Doubt(of(snapshot), Stream.concat(doubted.stream(), attributed.stream()).toList())
        .consequences();
  }
}
