// rule: shared-origin

// formats: capability_epistemics/v1
// severity: note
// requires: Evaluation, sharing
MATCH (record:Record:Evaluation {snapshot: $snapshot, sharing: 'across_sides'})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [(record)-[{sharedOrigin: 'members'}]->(member) | member] AS related,
  record.grouping AS variant, record.sharingSentence AS message;
