UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN count(record.missing) AS missing
