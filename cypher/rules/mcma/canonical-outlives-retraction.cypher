// rule: canonical-outlives-retraction
// expects: A canonical memory does not stay confirmed once its mirror is disputed or retracted.
// why: Broad recall presents it as verified, whatever became of the mirror.
// remedy: Delete or update the canonical memory too.

// formats: mcma_library
// severity: warning
// requires: Memory, canonical, deleted
MATCH (record:Record:Memory {snapshot: $snapshot, canonical: true, deleted: false})
USING INDEX SEEK record:Record(snapshot)
MATCH (record)-[:REFERS_TO {kind: 'mirrored by'}]->(mirror)
WHERE record.maturity = 'confirmed' AND mirror.state IN ['disputed', 'retracted']
RETURN record, [mirror] AS related,
  'The memory “' + record.caption + '” is still confirmed, although its mirror is ' + mirror.state
    + '.' AS message;
