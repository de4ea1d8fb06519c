// Which records have no link at all?
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE NOT EXISTS { (record)--() }
RETURN record
ORDER BY record.id
