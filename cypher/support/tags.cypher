// What some records may be chosen by, and which of them each tag chooses.
UNWIND $records AS key
MATCH (record:Record {key: key})
UNWIND record.tags AS tag
RETURN tag, collect(record {.kind, .id}) AS records
ORDER BY tag
