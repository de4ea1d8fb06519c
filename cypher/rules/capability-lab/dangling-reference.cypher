// rule: dangling-reference

// formats: capability_epistemics/v1
// severity: error
// requires: Placeholder
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[link]-(record)
USING INDEX SEEK target:Record(snapshot)
WITH record, target, CASE type(link)
    WHEN 'DERIVED_FROM' THEN CASE WHEN record.kind = target.kind THEN 'is derived from' END
    WHEN 'EVALUATES' THEN 'evaluates'
    WHEN 'ASSESSES' THEN 'assesses'
  END AS verb
WHERE verb IS NOT NULL
RETURN record, [target] AS related,
  record.id + ' ' + verb + ' the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_history/v1
// severity: error
// requires: Placeholder, BASED_ON
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:BASED_ON]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE target.kind = 'achievement'
RETURN record, [target] AS related,
  record.id + ' rests on the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
// requires: Placeholder, BASED_ON
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:BASED_ON]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE target.kind <> 'achievement'
RETURN record, [target] AS related,
  record.id + ' rests on the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
// requires: Placeholder, CITES
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:CITES]-(record)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  record.id + ' cites the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: capability_catalog/v1
// severity: error
// requires: Placeholder, REFERS_TO|SPECIALIZES
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:REFERS_TO|SPECIALIZES]-(record)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  record.id + ' is related to the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;
