// rule: unresolved-reference
// expects: What the files refer to, they also describe.
// why: The format allows such a reference, but nothing is known of its target, so tracing stops
//   there.
// remedy: Import the file that has the record along with these, if there is one.

// formats: stemma_recall_trace/v1
// severity: note
MATCH (target:Record:Placeholder {snapshot: $snapshot, kind: 'event'})<-[]-(record)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the trace.' AS message;

// formats: prov_json
// severity: note
MATCH (record:Record:Placeholder {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  'A relation names the ' + record.kind + ' “' + record.caption
    + '”, which no part of the file declares.' AS message;

// formats: epistemic_report
// severity: note
MATCH (record:Record:Placeholder {snapshot: $snapshot, missing: 'not_supplied'})
USING INDEX SEEK record:Record(snapshot)
WITH record, CASE left(record.id, 2)
    WHEN 'RT' THEN 'runtime.md' WHEN 'ME' THEN 'memory.md' ELSE 'boundary.md'
  END AS home
RETURN record, [] AS related,
  record.id + ' belongs in ' + home
    + ', which was not given. That is no fault of the report.' AS message;
