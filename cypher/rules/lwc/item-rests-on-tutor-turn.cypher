// rule: item-rests-on-tutor-turn
// expects: A verified item's key rests on a document.
// why: A tutor's turn is a model's reply. Verifying shows that it exists, and not that it is right.
// remedy: Check the key against a book.

// formats: lwc_practice
// severity: warning
// requires: PracticeItem, state, sourceKind
MATCH (record:Record:PracticeItem {snapshot: $snapshot, state: 'verified', sourceKind: 'tutor_turn'})
USING INDEX SEEK record:Record(snapshot)
RETURN record, [(record)-[:DERIVED_FROM]->(turn) | turn] AS related,
  'The item “' + record.caption + '” rests on a conversation.' AS message;
