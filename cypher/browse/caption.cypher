MATCH (record:Record {key: $record})
RETURN coalesce(record.caption, record.id) AS caption
