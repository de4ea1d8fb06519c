// The records of a snapshot that a tombstone in its store erases, each with the latest such.
MATCH (record:Record {snapshot: $snapshot, tombstone: false})
USING INDEX SEEK record:Record(snapshot)
MATCH (other:Snapshot {store: $store})
MATCH (tombstone:Record {key: other.key + right(record.key, 32), erases: true})
WHERE tombstone.recordRevision >= record.recordRevision
  AND coalesce(tombstone.subject = record.subject, true)
WITH record, tombstone ORDER BY other.importedAt DESC
WITH record, collect(tombstone.key)[0] AS tombstone
RETURN record.kind AS kind, record.id AS id, record.key AS key, record.document AS document, tombstone
ORDER BY id
