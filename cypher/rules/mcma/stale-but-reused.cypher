// rule: stale-but-reused
// expects: A record that is older than its own limit is not reused as it stands.
// why: Under the policy always, MCMA notes that it is stale and answers with it anyway.
// remedy: Validate it again, or change its policy.

// formats: mcma_library
// severity: warning
// requires: Knowledge, reusedWhenStale
MATCH (record:Record:Knowledge {snapshot: $snapshot, reusedWhenStale: true})
USING INDEX SEEK record:Record(snapshot)
WHERE record.staleFrom <= $at
RETURN record, [] AS related,
  '“' + record.caption + '” has been stale since ' + toString(record.staleFrom)
    + ', and would still be reused at ' + toString($at) + '.' AS message;
