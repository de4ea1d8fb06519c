// Sorts the nodes before it reads any body, so that the bodies stream.
MATCH (record:Record {snapshot: $snapshot, kind: $kind, document: $document})
USING INDEX SEEK record:Record(snapshot)
WITH record ORDER BY record.id
RETURN record.id AS id, record.body AS body
