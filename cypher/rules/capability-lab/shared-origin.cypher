// rule: shared-origin

// formats: capability_epistemics/v1
// kinds: evaluation
// severity: warning
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'content'
RETURN record, [] AS related, record.sharingSentence AS message;
