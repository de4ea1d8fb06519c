// rule: dangling-reference

// formats: stemma_recall_trace/v1
// severity: error
// requires: Placeholder
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE target.kind <> 'event'
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which its event does not have.' AS message;
