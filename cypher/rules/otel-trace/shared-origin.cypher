// rule: shared-origin

// formats: otel_spans
// severity: warning
// requires: Answer, sharing, origins
// All that the answer was given goes back to one document.
MATCH (record:Record:Answer {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'same_side' AND record.origins = 1
RETURN record, [] AS related, record.sharingSentence AS message;

// formats: otel_spans
// severity: note
// requires: Answer, sharing
// The documents that it was given several hits of. They outlast a run, where the hits do not.
MATCH (record:Record:Answer {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'same_side'
MATCH (record)-[:BASED_ON {sharedOrigin: 'members'}]->(hit)-[:DERIVED_FROM]->(passage)
OPTIONAL MATCH (passage)-[:DERIVED_FROM]->(document)
RETURN record, collect(DISTINCT coalesce(document, passage)) AS related,
  record.sharingSentence AS message;
