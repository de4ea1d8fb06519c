// rule: self-derivation
// expects: No record names itself as its source.
// why: A record that comes from itself explains nothing about where it came from.
// remedy: Name the record or outside source that it really came from.

// formats: mcma_library
// severity: warning
// formats: capability_epistemics/v1, stemma_recall_trace/v1, lwc_wiki, prov_json, epistemic_report,
//   spreadsheet
// severity: error
MATCH (record:Record {snapshot: $snapshot})-[:DERIVED_FROM|DEPENDS_ON|SUPERSEDES|PART_OF]->(record)
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  coalesce('“' + record.caption + '”', record.id) + ' is derived from itself.' AS message;
