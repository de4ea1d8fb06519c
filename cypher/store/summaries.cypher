UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record {.kind, .id, .subject, .title, .missing, .recordedAt} AS record
