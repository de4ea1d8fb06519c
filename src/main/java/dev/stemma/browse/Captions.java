package dev.stemma.browse;

import dev.stemma.format.all.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.UserText;

/**
 * What to call a record where people read: its id, unless its kind has ids that are not for them.
 */
public record Captions(Graph graph, SnapshotCache cache) {
  private static final SnapshotCache.Sort<String> CAPTION =
      new SnapshotCache.Sort<>("caption", caption -> 300L + caption.length());

  public String of(Snapshot snapshot, Ref record) {
    return record.label() == null
        ? ofRecord(snapshot, record)
        : record.label() + ": " + ofRecord(snapshot, record);
  }

  /** The ref as a drawing or a sentence should show it. */
  public Ref shown(Snapshot snapshot, Ref record) {
    return new Ref(record.kind(), of(snapshot, record));
  }

  private String ofRecord(Snapshot snapshot, Ref record) {
    if (record.wasAdded()) {
      return UserText.caption(record.id());
    }
    if (!Formats.of(snapshot.family()).kind(record.kind()).has(Kind.Trait.CAPTIONED)) {
      return record.id();
    }
    return cache.answer(
        snapshot,
        CAPTION,
        record,
        () ->
            graph
                .readFirst(Cypher.file("browse/caption").on(snapshot.key(), record))
                .map(row -> row.string("caption"))
                .orElse(record.id()));
  }
}
