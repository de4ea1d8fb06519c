// One that has strayed into another subject's file is left out, since the file would name them.
WITH COLLECT {
  MATCH (document:Document {snapshot: $snapshot})
  WHERE document.subject <> $subject
  RETURN document.name
} AS foreign
MATCH (record:Record {snapshot: $snapshot, subject: $subject})
USING INDEX SEEK record:Record(snapshot)
WHERE NOT record.document IN foreign
RETURN record.kind AS kind, record.id AS id, record.document AS document,
  [(record)-[:{{lineage}}]->(target) | target {.kind, .id}] AS restsOn,
  [(record)-[:{{claims}}]->(claim) | claim {.kind, .id}] AS evaluates
