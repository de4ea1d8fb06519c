// rule: item-source-drift
// expects: A verified item's source is as it was when the item was verified.
// why: lwc looks once. The key may no longer follow from the text.
// remedy: Compare the key with the text, and verify or retire the item.

// formats: lwc_practice
// needs: lwc_book
// severity: warning
// requires: PracticeItem, DERIVED_FROM, Block, state, book, version, sourceVersion
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified'})-[:DERIVED_FROM]->(block:Block)
USING INDEX SEEK record:Record(snapshot)
WHERE block.book = record.book AND block.version <> record.sourceVersion
RETURN record, [block] AS related,
  'The item “' + record.caption
    + '” was verified against other text than its block has now.' AS message;

// formats: lwc_practice
// needs: lwc_tutor
// severity: warning
// requires: PracticeItem, DERIVED_FROM, Turn, state
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified'})-[:DERIVED_FROM]->(turn:Turn)
USING INDEX SEEK record:Record(snapshot)
WHERE turn.version <> record.sourceVersion OR turn.state <> 'committed'
RETURN record, [turn] AS related,
  'The item “' + record.caption + '” was verified against revision ' + record.sourceVersion
    + ' of a turn that is now ' + turn.state + ', at revision ' + turn.version + '.' AS message;
