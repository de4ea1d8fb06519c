// The records of a snapshot for which another of its store has a tombstone, each with the latest.
MATCH (record:Record:RecallEvent {snapshot: $snapshot, tombstone: false})
MATCH (other:Snapshot {store: $store})
MATCH (tombstone:Record {key: other.key + right(record.key, 32), tombstone: true})
WITH record, tombstone ORDER BY other.importedAt DESC
WITH record, collect(tombstone.key)[0] AS tombstone
RETURN record.kind AS kind, record.id AS id, record.key AS key, record.document AS document, tombstone
ORDER BY id
