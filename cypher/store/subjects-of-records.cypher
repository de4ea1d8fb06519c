UNWIND $records AS key
MATCH (record:Record {key: key})
WHERE record.subject IS NOT NULL
RETURN DISTINCT record.subject AS subject
