package dev.stemma.ingest;

import dev.stemma.graph.Row;
import dev.stemma.model.Ref;
import dev.stemma.model.Sha256;
import dev.stemma.model.SnapshotKey;
import dev.stemma.model.StatedRecord;
import dev.stemma.model.Words;
import java.util.HashMap;
import java.util.Map;

/** The properties of a record's node. {@code docs/graph.md} promises these names. */
final class RecordNodes {
  private static final int TITLE_LENGTH = 200;

  private RecordNodes() {}

  static Map<String, Object> stated(SnapshotKey snapshot, StatedRecord record) {
    Map<String, Object> properties = common(snapshot, record.ref(), record.title());
    properties.putAll(record.fields());
    properties.putAll(Row.propertiesOf(record.place()));
    properties.put("body", record.body());
    properties.put("hash", Sha256.of(record.body()));
    if (record.subject() != null) {
      properties.put("subject", record.subject());
    }
    return properties;
  }

  static Map<String, Object> outsideSource(SnapshotKey snapshot, Ref ref) {
    return common(snapshot, ref, ref.id());
  }

  /** {@code supplied} says whether the snapshot has the file in which this record belongs. */
  static Map<String, Object> placeholder(SnapshotKey snapshot, Ref ref, boolean supplied) {
    Map<String, Object> properties = common(snapshot, ref, ref.id());
    properties.put("missing", supplied ? "absent" : "not_supplied");
    return properties;
  }

  private static Map<String, Object> common(SnapshotKey snapshot, Ref ref, String title) {
    Map<String, Object> properties = new HashMap<>(32);
    properties.put("snapshot", snapshot.value());
    properties.put("key", snapshot.keyOf(ref));
    properties.put("kind", ref.kind());
    properties.put("id", ref.id());
    properties.put("title", Words.abbreviate(title, TITLE_LENGTH));
    return properties;
  }
}
