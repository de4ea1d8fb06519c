// rule: cross-subject-link

// formats: otel_spans
// severity: error
// requires: Hit
// A hit is its answer's user's.
MATCH (record:Record:Hit {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
MATCH (answer:Answer)-[:BASED_ON]->(record)-[:DERIVED_FROM]->(passage)
WHERE record.subject <> passage.subject
RETURN record, [passage] + [(passage)-[:DERIVED_FROM]->(document) | document] AS related,
  '“' + answer.caption + '”, an answer for ' + record.subject + ', was given a memory of '
    + passage.subject + ': “' + passage.caption + '”.' AS message;
