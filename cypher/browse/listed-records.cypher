// All that a search looks at. Lists, since a million maps would each repeat their keys.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN [record.kind, record.id, record.title, coalesce(record.subject, '')] AS texts,
  record.recordedAt AS recordedAt, coalesce(record.spellings, []) AS spellings
