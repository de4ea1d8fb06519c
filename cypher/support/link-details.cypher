// What the rows that state some records' links say in their other columns.
UNWIND $records AS key
MATCH (record:Record {key: key})-[link]->(target:Record)
WHERE link.details IS NOT NULL
RETURN record {.kind, .id} AS from, target {.kind, .id} AS to, link.details AS details
