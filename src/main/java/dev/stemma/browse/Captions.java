package dev.stemma.browse;

import dev.stemma.format.all.Formats;
import dev.stemma.graph.Cypher;
import dev.stemma.graph.Graph;
import dev.stemma.model.Kind;
import dev.stemma.model.Ref;
import dev.stemma.model.Snapshot;
import dev.stemma.store.SnapshotCache;
import dev.stemma.util.UserText;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What to call a record where people read: its id, unless its kind has ids that are not for them.
 */
public record Captions(Graph graph, SnapshotCache cache) {
  private static final SnapshotCache.Sort<String> CAPTION =
      new SnapshotCache.Sort<>("caption", caption -> 300L + caption.length());

  public String of(Snapshot snapshot, Ref record) {
    return caption(
        snapshot,
        record,
        () ->
            cache.answer(
                snapshot, CAPTION, record, () -> stored(snapshot, List.of(record)).apply(record)));
  }

  /** The same for many records, with one query. */
  public Function<Ref, String> ofAll(Snapshot snapshot, Collection<Ref> records) {
    Function<Ref, String> stored =
        stored(snapshot, records.stream().filter(each -> isStored(snapshot, each)).toList());
    return record -> caption(snapshot, record, () -> stored.apply(record));
  }

  /** The ref as a drawing or a sentence should show it. */
  public Ref shown(Snapshot snapshot, Ref record) {
    return new Ref(record.kind(), of(snapshot, record));
  }

  private static String caption(Snapshot snapshot, Ref record, Supplier<String> stored) {
    String label = record.label() == null ? "" : record.label() + ": ";
    if (isStored(snapshot, record)) {
      return label + stored.get();
    }
    return label + (record.wasAdded() ? UserText.caption(record.id()) : record.id());
  }

  private static boolean isStored(Snapshot snapshot, Ref record) {
    return !record.wasAdded()
        && Formats.of(snapshot.family()).kind(record.kind()).has(Kind.Trait.CAPTIONED);
  }

  private Function<Ref, String> stored(Snapshot snapshot, Collection<Ref> records) {
    Map<Ref, String> captions = new HashMap<>();
    graph
        .read(Cypher.file("browse/caption").with("records", snapshot.key().keysOf(records)))
        .forEach(row -> captions.put(row.ref(), row.string("caption")));
    return record -> captions.getOrDefault(record.unlabelled(), record.id());
  }
}
