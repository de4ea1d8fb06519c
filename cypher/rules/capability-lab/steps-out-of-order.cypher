// rule: steps-out-of-order
// expects: Provenance steps are listed in the order in which they occurred.
// why: The list is the history of the record. Out of order, it tells two histories.
// remedy: Sort the steps by time, or correct the time that is wrong.

// formats: capability_epistemics/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WITH record, record.stepTimes AS times
WHERE size(times) > 1
WITH record, times, [i IN range(1, size(times) - 1) WHERE times[i] < times[i - 1]][0] AS i
WHERE i IS NOT NULL
RETURN record, [] AS related,
  'Step ' + (i + 1) + ' of ' + record.id + ' occurred at ' + toString(times[i]) + ', before step '
    + i + ' (' + toString(times[i - 1]) + ').' AS message;
