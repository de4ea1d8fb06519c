UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record.kind AS kind, record.id AS id, coalesce(record.caption, record.id) AS caption
