MATCH (record:Record {key: $record})
RETURN properties(record) AS record
