// rule: basis-after-event
// expects: What an achievement or milestone rests on happened no later than it did.
// why: A later event cannot show an earlier one.
// remedy: Correct the time, or name the basis that the event really had.

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
// requires: BASED_ON
MATCH (record:Record {snapshot: $snapshot})-[:BASED_ON]->(source)
USING INDEX SEEK record:Record(snapshot)
WHERE source.occurredAt > record.occurredAt
RETURN record, [source] AS related,
  record.id + ' happened at ' + toString(record.occurredAt) + ', yet rests on ' + source.id
    + ', which happened at ' + toString(source.occurredAt) + '.' AS message;
