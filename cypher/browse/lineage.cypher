// The records around one, the nearest first. Asking only for min(length(path)) is what lets the
// planner visit each record once; anything else about a path would make it walk them all.
MATCH (start:Record {key: $record})
CALL (start) {
  MATCH path = (start)-[:{{lineage}}*0..{{up}}]->(record)
  RETURN record, min(length(path)) AS depth
  UNION ALL
  MATCH path = (start)<-[:{{lineage}}*0..{{down}}]-(record)
  RETURN record, min(length(path)) AS depth
}
WITH record, min(depth) AS depth
ORDER BY depth, record.kind, record.id
WITH collect(record) AS records
RETURN size(records) AS total,
  [record IN records[$offset..$offset + $limit] | record {.kind, .id}] AS items
