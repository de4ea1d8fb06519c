// rule: erased-event-retained
// expects: No snapshot of a store still holds an event that another has tombstoned.
// why: An erasure upstream does not reach the copies that were imported here.
// remedy: Run `stemma erase STORE`, or use the button on the store's page.

// formats: stemma_recall_trace/v1
// needs: ledger
// severity: warning
MATCH (other:Snapshot {store: $store})
MATCH (record:Record:RecallEvent {snapshot: $snapshot, erases: true})
USING INDEX SEEK record:Record(snapshot)
MATCH (held:Record {key: other.key + right(record.key, 32), tombstone: false})
WHERE record.recordRevision >= held.recordRevision AND coalesce(record.subject = held.subject, true)
WITH record, other ORDER BY other.importedAt
WITH record, collect(other.name + ' (' + left(other.id, 12) + ')') AS names
RETURN record, [] AS related,
  'The event “' + record.caption + '” is erased here, but still held by '
    + reduce(text = names[0], name IN names[1..] | text + ', ' + name) + '.' AS message;

// formats: stemma_recall_trace/v1
// needs: ledger
// severity: warning
MATCH (other:Snapshot {store: $store})
MATCH (tombstone:Record:RecallEvent {snapshot: other.key, erases: true})
USING INDEX SEEK tombstone:Record(snapshot)
MATCH (record:Record {key: $snapshot + right(tombstone.key, 32), tombstone: false})
WHERE tombstone.recordRevision >= record.recordRevision
  AND coalesce(tombstone.subject = record.subject, true)
RETURN record, [] AS related,
  'The event “' + record.caption + '” is held here, although ' + other.name
    + ' has erased it.' AS message;
