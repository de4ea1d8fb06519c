// rule: dangling-reference

// formats: lwc_wiki, lwc_practice
// severity: error
// requires: Placeholder
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})-[link]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE record:MemoryEvent OR record:Grade OR (record:Page AND link:DERIVED_FROM)
  OR (record:PracticeItem AND record.state = 'verified')
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: lwc_wiki
// severity: warning
// requires: Placeholder
MATCH (target:Record:Placeholder {snapshot: $snapshot, missing: 'absent'})-[link]-(record)
USING INDEX SEEK target:Record(snapshot)
WHERE (record:Page OR record:Source) AND type(link) <> 'DERIVED_FROM'
RETURN record, [target] AS related,
  'The ' + record.kind + ' “' + record.caption + '” names ' + target.id
    + ', which is not in the snapshot.' AS message;

// formats: lwc_practice
// severity: error
// requires: Grade, BASED_ON, PracticeItem
MATCH (record:Record:Grade {snapshot: $snapshot})-[link:BASED_ON {found: false}]->(item:PracticeItem)
USING INDEX SEEK record:Record(snapshot)
RETURN record, [item] AS related,
  'The grade “' + record.caption + '” is for revision ' + link.revision
    + ' of an item that has no such revision.' AS message;

// formats: lwc_practice
// needs: lwc_book
// severity: error
// requires: PracticeItem, DERIVED_FROM, Block, state, book
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified'})-[:DERIVED_FROM]->(block:Block)
USING INDEX SEEK record:Record(snapshot)
WHERE block.book <> record.book
RETURN record, [block] AS related,
  'The item “' + record.caption
    + '” names a block that is not in the book that it names.' AS message;
