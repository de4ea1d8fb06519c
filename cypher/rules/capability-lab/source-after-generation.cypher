// rule: source-after-generation
// expects: A legend cites only what had been recorded when it was generated.
// why: Its author cannot have read a record that did not exist yet.
// remedy: Correct generated_at, or generate the legend again under a new id.

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
// requires: CITES
MATCH (record:Record {snapshot: $snapshot})-[:CITES]->(source)
USING INDEX SEEK record:Record(snapshot)
WHERE source.recordedAt > record.recordedAt
RETURN record, [source] AS related,
  record.id + ' was generated at ' + toString(record.recordedAt) + ', yet cites ' + source.id
    + ', which was recorded at ' + toString(source.recordedAt) + '.' AS message;
