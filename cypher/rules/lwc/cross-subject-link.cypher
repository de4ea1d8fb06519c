// rule: cross-subject-link

// formats: lwc_practice
// severity: error
// requires: PracticeItem, state
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified'})
USING INDEX SEEK record:Record(snapshot)
MATCH (record)-[:DERIVED_FROM|TAKEN_FROM]->(source)
WHERE source.kind IN ['book', 'turn'] AND source.subject <> record.subject
RETURN record, [source] AS related,
  'The item “' + record.caption + '” has another subject than its ' + source.kind + ' “'
    + source.caption + '”.' AS message;
