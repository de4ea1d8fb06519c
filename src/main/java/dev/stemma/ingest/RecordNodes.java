package dev.stemma.ingest;

import dev.stemma.derived.DerivedProperties;
import dev.stemma.graph.Row;
import dev.stemma.model.Kind;
import dev.stemma.model.ParsedRecord;
import dev.stemma.model.Ref;
import dev.stemma.model.SnapshotKey;
import dev.stemma.util.Sha256;
import dev.stemma.util.UserText;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.collections4.SetUtils;
import org.jspecify.annotations.Nullable;

/** The properties of a record's node. {@code docs/reference/graph.md} promises these names. */
final class RecordNodes {
  private static final int TITLE_LENGTH = 200;

  /** Stemma's own. A reader's field of such a name would overwrite one, or be overwritten. */
  private static final Set<String> RESERVED =
      SetUtils.union(
              Set.of(
                  "snapshot",
                  "key",
                  "kind",
                  "id",
                  "title",
                  "subject",
                  "body",
                  "hash",
                  "missing",
                  "document",
                  "pointer",
                  "line",
                  "column"),
              DerivedProperties.OF_RECORDS)
          .toSet();

  private RecordNodes() {}

  static Map<String, Object> stated(SnapshotKey snapshot, ParsedRecord record, boolean withBody) {
    Map<String, Object> properties = common(snapshot, record.kind(), record.id(), record.title());
    record
        .fields()
        .forEach(
            (name, value) -> {
              if (RESERVED.contains(name)) {
                throw new IllegalStateException("A reader may not call a field " + name);
              }
              properties.put(name, value);
            });
    properties.putAll(Row.propertiesOf(record.place()));
    if (withBody) {
      properties.put("body", record.body());
    }
    properties.put("hash", Sha256.of(record.body()));
    if (record.subject() != null) {
      properties.put("subject", record.subject());
    }
    return properties;
  }

  static Map<String, Object> outsideSource(
      SnapshotKey snapshot, Kind kind, String id, String title, @Nullable String subject) {
    Map<String, Object> properties = common(snapshot, kind, id, title);
    if (subject != null) {
      properties.put("subject", subject);
    }
    return properties;
  }

  /** {@code supplied} says whether the snapshot has the file in which this record belongs. */
  static Map<String, Object> placeholder(
      SnapshotKey snapshot, Kind kind, String id, String title, boolean supplied) {
    Map<String, Object> properties = common(snapshot, kind, id, title);
    properties.put("missing", supplied ? "absent" : "not_supplied");
    return properties;
  }

  private static Map<String, Object> common(
      SnapshotKey snapshot, Kind kind, String id, String title) {
    Ref ref = kind.ref(id);
    Map<String, Object> properties = new HashMap<>(32);
    properties.put("snapshot", snapshot.value());
    properties.put("key", snapshot.keyOf(ref));
    properties.put("kind", ref.kind());
    properties.put("id", ref.id());
    properties.put("title", UserText.abbreviate(title, TITLE_LENGTH));
    if (kind.has(Kind.Trait.CAPTIONED)) {
      properties.put("caption", UserText.caption(title));
    }
    return properties;
  }
}
