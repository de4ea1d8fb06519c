// rule: cross-subject-link

// formats: spreadsheet, item_sheet, reference_list
// severity: error
// requires: DERIVED_FROM|ASSESSES
MATCH (record:Record {snapshot: $snapshot})-[:DERIVED_FROM|ASSESSES]->(target)
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> target.subject
RETURN record, [target] AS related,
  '“' + record.caption + '” is about ' + record.subject + ', yet rests on “' + target.caption
    + '”, which is about ' + target.subject + '.' AS message;
