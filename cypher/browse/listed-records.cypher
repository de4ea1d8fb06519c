// What records are filtered and sorted by. A list, since a million maps would each repeat their keys.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN [record.kind, record.id, coalesce(record.subject, '')] AS texts, record.recordedAt AS recordedAt
