// rule: grade-on-retired-item
// expects: A grade is for an item that is still in use.
// why: The item may have been retired because its key was wrong.
// remedy: Find out why it was retired, and grade again if need be.

// formats: lwc_practice
// severity: warning
// requires: Grade, BASED_ON
MATCH (record:Record:Grade {snapshot: $snapshot})-[:BASED_ON]->(item {state: 'retired'})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [item] AS related,
  'The grade “' + record.caption + '” is for an item that has been retired.' AS message;
