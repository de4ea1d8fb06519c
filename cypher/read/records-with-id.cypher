MATCH (record:Record {snapshot: $snapshot, id: $id})
RETURN record.kind AS kind, record.id AS id
ORDER BY kind
