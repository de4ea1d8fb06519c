package dev.stemma.support;

import dev.stemma.decisions.EditTrail;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.AppliedEdits;
import dev.stemma.model.Edit;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.model.Vocabulary;
import dev.stemma.store.SnapshotCache;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Gives the records and links of stored snapshots, in memory and with their edits. Whatever follows
 * links takes them from here, and so needs no word on edits.
 *
 * <p>A question about all conclusions is quadratic in Cypher, so the first one reads the snapshot's
 * links, unless its import left them here. A question about one record uses those if they are at
 * hand or edited, and otherwise reads only what it needs.
 */
public record SupportGraphs(
    Graph graph,
    SnapshotCache cache,
    EditTrail trail,
    Function<Snapshot, Vocabulary> vocabularies) {
  /** Reading this many records and links takes about as long as the rest of a page. */
  private static final int QUICKLY_READ = 5000;

  /**
   * With more records around one than this, the whole snapshot is read, which serves the next
   * question too.
   */
  private static final int MOST_AROUND = 10_000;

  private static final SnapshotCache.Sort<SupportGraph> RECORDED =
      new SnapshotCache.Sort<>("graph", SupportGraph::bytes);
  private static final SnapshotCache.Sort<SupportGraph> EDITED =
      new SnapshotCache.Sort<>("edited graph", SupportGraph::bytes);
  private static final SnapshotCache.Sort<SupportGraph> BEHIND =
      new SnapshotCache.Sort<>("behind", SupportGraph::bytes);
  private static final SnapshotCache.Sort<Optional<SupportGraph>> AROUND =
      new SnapshotCache.Sort<>("around", part -> part.map(SupportGraph::bytes).orElse(0L));

  /** Takes the graph that an import has built, which saves reading it back. */
  public void remember(Snapshot snapshot, SupportGraph whole) {
    cache.part(snapshot, RECORDED, () -> whole);
  }

  /** It is the same object until the next edit, which is laid over what has been read. */
  public SupportGraph whole(Snapshot snapshot) {
    SupportGraph recorded = cache.part(snapshot, RECORDED, () -> loader(snapshot).whole());
    List<Edit> edits = trail.of(snapshot);
    return edits.isEmpty()
        ? recorded
        : cache.part(
            snapshot,
            EDITED,
            edits,
            () ->
                recorded.with(
                    EditReplay.of(
                        edits,
                        recorded,
                        (from, to) -> hasOtherLink(snapshot, recorded, from, to))));
  }

  /** Nothing is read if there are none. */
  public AppliedEdits editsOf(Snapshot snapshot) {
    return isEdited(snapshot) ? whole(snapshot).edits() : AppliedEdits.NONE;
  }

  /** A graph that has at least all that a record rests on, and all that rests on it. */
  public SupportGraph around(Snapshot snapshot, Ref record) {
    return isAtHand(snapshot) || isEdited(snapshot)
        ? whole(snapshot)
        : cache
            .answer(
                snapshot,
                AROUND,
                record,
                () -> cache.whole(snapshot, () -> loader(snapshot).around(record, MOST_AROUND)))
            .orElseGet(() -> whole(snapshot));
  }

  /** Of a snapshot without edits: the record's members, and the trails from them. */
  SupportGraph behind(Snapshot snapshot, Ref record) {
    return cache.answer(
        snapshot,
        BEHIND,
        record,
        () -> cache.whole(snapshot, () -> loader(snapshot).behind(record)));
  }

  /** Whether {@link #whole} has little or nothing to read. */
  public boolean isAtHand(Snapshot snapshot) {
    return snapshot.records() + snapshot.links() < QUICKLY_READ || isLoaded(snapshot);
  }

  public boolean isLoaded(Snapshot snapshot) {
    return cache.partIfLoaded(snapshot, RECORDED).isPresent();
  }

  private boolean isEdited(Snapshot snapshot) {
    return !trail.of(snapshot).isEmpty();
  }

  boolean hasOtherLink(Snapshot snapshot, SupportGraph recorded, Ref from, Ref to) {
    return !from.wasAdded()
        && !to.wasAdded()
        && recorded.once(
            List.of(from, to),
            () ->
                graph
                    .readFirst(
                        Cypher.file("support/other-link")
                            .with("from", snapshot.key().keyOf(from))
                            .with("to", snapshot.key().keyOf(to)))
                    .isPresent());
  }

  private SupportLoader loader(Snapshot snapshot) {
    return new SupportLoader(graph, snapshot, vocabularies.apply(snapshot));
  }
}
