// rule: parent-after-child

// formats: stemma_recall_trace/v1
// severity: error
// requires: RecallEvent, DERIVED_FROM
MATCH (parent:Record:RecallEvent {snapshot: $snapshot})<-[:DERIVED_FROM]-(record)
USING INDEX SEEK parent:Record(snapshot)
WHERE parent.startedAt > record.startedAt + duration({milliseconds: record.clockUncertainty})
RETURN record, [parent] AS related,
  'The ' + record.kind + ' “' + record.caption + '” began at ' + toString(record.startedAt)
    + ', before the event “' + parent.caption + '” that it derives from ('
    + toString(parent.startedAt) + ').' AS message;
