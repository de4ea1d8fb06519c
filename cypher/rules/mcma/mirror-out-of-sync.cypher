// rule: mirror-out-of-sync
// expects: A canonical memory has a mirror with the same text.
// why: The mirror is a second write that may fail, and it is what answers a direct question.
// remedy: Save the memory again.

// formats: mcma_library
// severity: warning
// requires: Memory, canonical, deleted
MATCH (record:Record:Memory {snapshot: $snapshot, canonical: true, deleted: false})
USING INDEX SEEK record:Record(snapshot)
OPTIONAL MATCH (record)-[:REFERS_TO {kind: 'mirrored by'}]->(mirror)
WITH record, mirror
WHERE mirror.answerHash IS NULL OR mirror.answerHash <> record.answerHash
RETURN record, [mirror] AS related,
  'The memory “' + record.caption + '”'
    + CASE WHEN mirror.hash IS NULL THEN ' has no mirror.' ELSE ' differs from its mirror.' END AS message;
