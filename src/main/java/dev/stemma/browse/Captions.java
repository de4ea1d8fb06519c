package dev.stemma.browse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.stemma.format.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;

/**
 * What to call a record where people read: its id, unless its kind has ids that are not for them.
 */
public final class Captions {
  private static final int KEPT = 20_000;

  private final Graph graph;
  private final Cache<String, String> kept = Caffeine.newBuilder().maximumSize(KEPT).build();

  public Captions(Graph graph) {
    this.graph = graph;
  }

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
    if (!Formats.of(snapshot.family()).kind(record.kind()).has(Kind.Trait.CAPTIONED)) {
      return record.id();
    }
    return kept.get(
        snapshot.key().keyOf(record),
        key ->
            graph
                .readFirst(Cypher.file("browse/caption").with("record", key))
                .map(row -> row.string("caption"))
                .orElse(record.id()));
  }
}
