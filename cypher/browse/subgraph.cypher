// Some records, in the order given, each with its links to the others.
UNWIND $records AS key
MATCH (record:Record {key: key})
WITH collect(record) AS records
UNWIND records AS record
RETURN record {.kind, .id, .subject, .title, .missing} AS record,
  COLLECT {
    MATCH (record)-[link]->(target)
    WHERE target IN records
    RETURN {type: type(link), to: target {.kind, .id}, properties: properties(link)}
  } AS links
