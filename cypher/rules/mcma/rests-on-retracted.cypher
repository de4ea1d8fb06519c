// rule: rests-on-retracted

// formats: mcma_library
// severity: warning
// requires: Knowledge
MATCH (record:Record:Knowledge {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.state IN ['supported', 'verified']
MATCH (record)-[:DERIVED_FROM]->(parent)
WHERE parent.deleted
  OR (parent.kind IN ['knowledge', 'interaction'] AND parent.state IN ['disputed', 'retracted'])
RETURN record, [parent] AS related,
  '“' + record.caption + '” is ' + record.state + ', yet rests on the ' + parent.kind + ' “'
    + parent.caption + '”, which is ' + coalesce(parent.state, 'deleted') + '.' AS message;
