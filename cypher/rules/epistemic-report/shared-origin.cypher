// rule: shared-origin

// formats: epistemic_report
// severity: warning
// requires: sharing, origins
// All the routes that support a claim end in one file.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.sharing = 'same_side' AND record.origins = 1
RETURN record, [] AS related, record.sharingSentence AS message;
