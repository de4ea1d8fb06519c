// rule: dangling-reference

// formats: epistemic_report
// severity: error
// requires: Placeholder
MATCH (record:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  record.id + ' is cited, but the member in which it belongs does not declare it.' AS message;
