// The record whose files also write its id as $id.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.kind = $kind AND $id IN record.spellings
RETURN record.kind AS kind, record.id AS id
LIMIT 1
