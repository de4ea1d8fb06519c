// rule: window-reversed
// expects: A period starts no later than it ends.
// why: A reversed period leaves it unknown when anything happened.
// remedy: Check the start and the end; they may have been swapped.

// formats: capability_epistemics/v1, personal_history/v1
// severity: error
// requires: startedAt
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.startedAt > record.occurredAt
RETURN record, [] AS related,
  'The period of ' + record.id + ' starts at ' + toString(record.startedAt) + ', after it ends ('
    + toString(record.occurredAt) + ').' AS message;
