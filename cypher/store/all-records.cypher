// For an export. Sorting the nodes first lets their properties stream.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE (record.kind IN $agents) = $wantsAgents
WITH record ORDER BY record.kind, record.id
RETURN record {.kind, .id, .subject, .title, .missing, .hash,
  .occurredAt, .recordedAt, .date} AS record,
  [name IN $properties WHERE record[name] IS NOT NULL | [name, record[name]]] AS properties
