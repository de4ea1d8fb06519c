MATCH (record:Record {key: $record})
RETURN coalesce(record.evidenceKind, record.kind) AS sort
