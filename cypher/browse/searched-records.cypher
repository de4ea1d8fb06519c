MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN record.kind AS kind, record.id AS id, record.title AS title,
  record.spellings AS spellings, CASE WHEN $withBodies THEN record.body END AS body
