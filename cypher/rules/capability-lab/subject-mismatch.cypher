// rule: subject-mismatch
// expects: A history or legend set holds records about its own subject only, and legends are about
//   the subject of the history.
// why: Otherwise one person's story ends up in another's file.
// remedy: Correct the subject, or move the record to the right file.

// formats: personal_history/v1, personal_legend_set/v1
// severity: error
MATCH (document:Document {snapshot: $snapshot})
WHERE document.subject IS NOT NULL
MATCH (record:Record {snapshot: $snapshot, document: document.name})
USING INDEX SEEK record:Record(snapshot)
WHERE record.subject <> document.subject
RETURN record, [] AS related,
  record.id + ' is about ' + record.subject + ', but its file is about ' + document.subject
    + '.' AS message;

// formats: personal_legend/v1, personal_legend_set/v1
// needs: personal_history/v1
// severity: error
MATCH (history:Document {snapshot: $snapshot, format: 'personal_history/v1'})
MATCH (legend:Record:Legend {snapshot: $snapshot})
USING INDEX SEEK legend:Record(snapshot)
WHERE legend.subject <> history.subject
RETURN legend AS record, [] AS related,
  legend.id + ' is about ' + legend.subject + ', but the history is about ' + history.subject
    + '.' AS message;
