// rule: source-after-as-of
// expects: A legend cites only what had happened by its as_of time.
// why: A legend speaks for a moment, and cannot know what came after.
// remedy: Move as_of later, or drop the citation.

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
// requires: CITES, asOf
MATCH (record:Record {snapshot: $snapshot})-[:CITES]->(source)
USING INDEX SEEK record:Record(snapshot)
WHERE source.occurredAt > record.asOf
RETURN record, [source] AS related,
  record.id + ' speaks as of ' + toString(record.asOf) + ', yet cites ' + source.id
    + ', which happened at ' + toString(source.occurredAt) + '.' AS message;
