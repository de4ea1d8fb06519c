// rule: step-after-record
// expects: Every provenance step comes no later than the record that it produced.
// why: A later step means that the record was changed after it was made, or that a time is wrong.
// remedy: Correct the time, or issue the result of the later step as a new, derived record.

// formats: capability_epistemics/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WITH record, [time IN record.stepTimes WHERE time > record.recordedAt][0] AS late
WHERE late IS NOT NULL
RETURN record, [] AS related,
  record.id + ' has a step at ' + toString(late) + ', after it was recorded ('
    + toString(record.recordedAt) + ').' AS message;
