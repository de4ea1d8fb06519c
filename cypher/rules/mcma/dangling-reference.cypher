// rule: dangling-reference

// formats: mcma_library
// severity: error
// requires: Placeholder, DERIVED_FROM, Summary
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:DERIVED_FROM]-(record:Summary)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: mcma_library
// severity: warning
// requires: Placeholder, Knowledge
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[]-(record:Knowledge)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;
