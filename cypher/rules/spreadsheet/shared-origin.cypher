// rule: shared-origin

// formats: spreadsheet, item_sheet, reference_list
// severity: warning
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing IS NOT NULL
RETURN record, [] AS related, record.sharingSentence AS message;
