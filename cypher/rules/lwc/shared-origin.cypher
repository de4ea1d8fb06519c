// rule: shared-origin

// formats: lwc_wiki
// severity: warning
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'content'
RETURN record, [] AS related, record.sharingSentence AS message;
