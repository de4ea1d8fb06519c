// rule: parent-after-child

// formats: mcma_library
// severity: warning
// requires: Knowledge, DERIVED_FROM
MATCH (record:Record:Knowledge {snapshot: $snapshot})-[link:DERIVED_FROM]->(parent)
USING INDEX SEEK record:Record(snapshot)
WHERE link.capturedAt < parent.recordedAt
RETURN record, [parent] AS related,
  'Entry ' + link.entry + ' of “' + record.caption + '” was captured at '
    + toString(link.capturedAt) + ', before the ' + parent.kind + ' that it names was made ('
    + toString(parent.recordedAt) + ').' AS message;
