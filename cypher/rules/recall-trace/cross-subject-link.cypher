// rule: cross-subject-link

// formats: stemma_recall_trace/v1
// severity: error
// requires: Candidate, granted, storeTenant
MATCH (record:Record:Candidate {snapshot: $snapshot, granted: false})
USING INDEX SEEK record:Record(snapshot)
WHERE record.storeTenant <> record.subject
RETURN record, [(record)-[:SOURCED_FROM]->(item) | item] AS related,
  'The candidate “' + record.caption + '” came to ' + record.subject + ' from a store of '
    + record.storeTenant + ', under none of the grants that its event lists.' AS message;

// formats: stemma_recall_trace/v1
// severity: error
// requires: RecallEvent
MATCH (event:Record:RecallEvent {snapshot: $snapshot})<-[]-(record)
USING INDEX SEEK event:Record(snapshot)
WHERE record.subject <> event.subject
RETURN record, [event] AS related,
  'The ' + record.kind + ' “' + record.caption + '” of ' + record.subject + ' names the event “'
    + event.caption + '” of ' + event.subject + '.' AS message;
