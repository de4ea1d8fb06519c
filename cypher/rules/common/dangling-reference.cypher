// rule: dangling-reference
// expects: Every record that is referred to is in the snapshot.
// why: What rests on an absent record cannot be traced or checked.
// remedy: Add the missing record to the export, or correct the id.

// formats: capability_epistemics/v1
// severity: error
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
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:BASED_ON]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE target.kind = 'achievement'
RETURN record, [target] AS related,
  record.id + ' rests on the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_history/v1
// needs: capability_epistemics/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:BASED_ON]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE target.kind <> 'achievement'
RETURN record, [target] AS related,
  record.id + ' rests on the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:CITES]-(record)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  record.id + ' cites the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: capability_catalog/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:REFERS_TO|SPECIALIZES]-(record)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  record.id + ' is related to the ' + target.kind + ' ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: stemma_recall_trace/v1
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE target.kind <> 'event'
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which its event does not have.' AS message;

// formats: stemma_recall_trace/v1
// severity: error
// checked: while reading

// formats: mcma_library
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[:DERIVED_FROM]-(record:Summary)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: mcma_library
// severity: warning
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})<-[]-(record:Knowledge)
USING INDEX SEEK target:Record(snapshot)
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: lwc_wiki, lwc_practice
// severity: error
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})-[link]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE record:MemoryEvent OR record:Grade OR (record:Page AND link:DERIVED_FROM)
  OR (record:PracticeItem AND record.state = 'verified')
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: lwc_wiki
// severity: warning
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})-[link]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE (record:Page OR record:Source) AND type(link) <> 'DERIVED_FROM'
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: lwc_practice
// severity: error
MATCH (record:Record:Grade {snapshot: $snapshot})-[link:BASED_ON {found: false}]->(item:PracticeItem)
USING INDEX SEEK record:Record(snapshot)
RETURN record, [item] AS related,
  'The grade “' + record.caption + '” is for revision ' + link.revision
    + ' of an item that has no such revision.' AS message;

// formats: lwc_practice
// needs: lwc_book
// severity: error
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified'})-[:DERIVED_FROM]->(block:Block)
USING INDEX SEEK record:Record(snapshot)
WHERE block.book <> record.book
RETURN record, [block] AS related,
  'The item “' + record.caption
    + '” names a block that is not in the book that it names.' AS message;

// formats: epistemic_report
// severity: error
MATCH (record:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [] AS related,
  record.id + ' is cited, but the member in which it belongs does not declare it.' AS message;
