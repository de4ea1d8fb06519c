UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record {.kind, .id, .subject, .title, .missing, .recordedAt, .date, .spellings,
  body: CASE WHEN $withBodies THEN record.body END} AS record
