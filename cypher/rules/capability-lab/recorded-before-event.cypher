// rule: recorded-before-event
// expects: A record is made no earlier than what it records.
// why: A record that predates its event is a plan or a forecast, or has a wrong time.
// remedy: Check both times and their zones; they may have been swapped.

// formats: capability_epistemics/v1, personal_history/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.recordedAt < record.occurredAt
RETURN record, [] AS related,
  record.id + ' was recorded at ' + toString(record.recordedAt) + ', before what it records ('
    + toString(record.occurredAt) + ').' AS message;
