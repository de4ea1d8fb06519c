// rule: dangling-reference
// expects: Every record that is referred to is in the snapshot.
// why: What rests on an absent record cannot be traced or checked.
// remedy: Add the missing record to the export, or correct the id.

// formats: capability_epistemics/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[link]-(record)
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
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:BASED_ON]-(record)
WHERE target.kind = 'achievement'
RETURN record, [target] AS related,
  record.id + ' rests on the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:BASED_ON]-(record)
WHERE target.kind <> 'achievement'
RETURN record, [target] AS related,
  record.id + ' rests on the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:CITES]-(record)
RETURN record, [target] AS related,
  record.id + ' cites the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: capability_catalog/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:REFERS_TO|SPECIALIZES]-(record)
RETURN record, [target] AS related,
  record.id + ' is related to the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;
