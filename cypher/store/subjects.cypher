// Whom a snapshot, or one of its documents, is about.
CALL () {
  MATCH (record:Record {snapshot: $snapshot})
  USING INDEX SEEK record:Record(snapshot)
  WHERE $document IS NULL OR record.document = $document
  RETURN DISTINCT record.subject AS subject
  UNION
  MATCH (document:Document {snapshot: $snapshot})
  WHERE $document IS NULL OR document.name = $document
  RETURN document.subject AS subject
}
WITH subject WHERE subject IS NOT NULL
RETURN subject
ORDER BY subject
