// rule: self-derivation
// expects: No record names itself as its source.
// why: A record that comes from itself explains nothing about where it came from.
// remedy: Name the record or outside source that it really came from.

// formats: capability_epistemics/v1
// severity: error
MATCH (record:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(record)
RETURN record, [] AS related, record.id + ' is derived from itself.' AS message;
