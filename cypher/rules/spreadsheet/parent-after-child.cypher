// rule: parent-after-child

// formats: spreadsheet, item_sheet, reference_list
// severity: warning
// requires: DERIVED_FROM, firstDay, lastDay
// No error, since papers cite what is in press.
MATCH (record:Record {snapshot: $snapshot})-[:DERIVED_FROM]->(parent)
USING INDEX SEEK record:Record(snapshot)
WHERE parent.firstDay > record.lastDay
RETURN record, [parent] AS related,
  '“' + record.caption + '” is dated ' + record.date + ', before “' + parent.caption + '” ('
    + parent.date + '), which it comes from.' AS message;
