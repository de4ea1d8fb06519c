// rule: basis-after-record
// expects: What an achievement or milestone rests on was recorded no later than it was.
// why: It cannot have been written on the strength of a record that did not exist yet.
// remedy: Correct the time, or record it again under a new id, now that the basis exists.

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
// requires: BASED_ON
MATCH (record:Record {snapshot: $snapshot})-[:BASED_ON]->(source)
USING INDEX SEEK record:Record(snapshot)
WHERE source.recordedAt > record.recordedAt
RETURN record, [source] AS related,
  record.id + ' was recorded at ' + toString(record.recordedAt) + ', yet rests on ' + source.id
    + ', which was recorded at ' + toString(source.recordedAt) + '.' AS message;
