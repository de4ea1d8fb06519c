// rule: unresolved-reference

// formats: epistemic_report
// severity: note
// requires: Placeholder
MATCH (record:Record:Placeholder {snapshot: $snapshot, missing: 'not_supplied'})
USING INDEX SEEK record:Record(snapshot)
WITH record, CASE left(record.id, 2)
    WHEN 'RT' THEN 'runtime.md' WHEN 'ME' THEN 'memory.md' ELSE 'boundary.md'
  END AS home
RETURN record, [] AS related,
  record.id + ' belongs in ' + home
    + ', which was not given. That is no fault of the report.' AS message;
