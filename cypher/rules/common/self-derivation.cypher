// rule: self-derivation
// expects: No record names itself as its source.
// why: A record that comes from itself explains nothing about where it came from.
// remedy: Name the record or outside source that it really came from.

// severity: warning
MATCH (record:Record {snapshot: $snapshot})-[:{{cycles&lineage}}]->(record)
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  coalesce('“' + record.caption + '”', record.id) + ' is derived from itself.' AS message;
