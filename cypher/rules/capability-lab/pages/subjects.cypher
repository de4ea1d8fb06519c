// The subject of the history itself comes first.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record:Achievement OR record:Milestone OR record:Legend
WITH DISTINCT record.subject AS subject
RETURN subject
ORDER BY
  NOT EXISTS { (:Document {snapshot: $snapshot, format: 'personal_history/v1', subject: subject}) },
  subject
