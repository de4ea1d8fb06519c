// rule: unresolved-reference

// formats: stemma_recall_trace/v1
// severity: note
// requires: Placeholder
MATCH (target:Record:Placeholder {snapshot: $snapshot, kind: 'event'})<-[]-(record)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the trace.' AS message;
