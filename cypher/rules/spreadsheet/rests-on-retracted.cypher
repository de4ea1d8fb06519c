// rule: rests-on-retracted

// formats: spreadsheet, item_sheet, reference_list
// severity: warning
// requires: retractedBehind
// The import notes on each such record which retracted items its support leads to.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.retractedBehind IS NOT NULL
RETURN record,
  COLLECT { UNWIND record.retractedBehind AS key MATCH (item:Record {key: key}) RETURN item } AS related,
  record.retractionSentence AS message;
