// rule: older-supersedes-newer
// expects: An event supersedes only what happened before it.
// why: Recall then gives the older state of affairs in place of the newer.
// remedy: Check both times. If they are right, record the newer state again.

// formats: lwc_wiki
// severity: warning
// requires: MemoryEvent, SUPERSEDES
MATCH (record:Record:MemoryEvent {snapshot: $snapshot})-[:SUPERSEDES]->(other)
USING INDEX SEEK record:Record(snapshot)
WHERE other.occurredAt > record.occurredAt
RETURN record, [other] AS related,
  'The event “' + record.caption + '” of ' + toString(record.occurredAt) + ' supersedes “'
    + other.caption + '”, which happened later (' + toString(other.occurredAt) + ').' AS message;
