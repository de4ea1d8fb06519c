// A page of the other records that rest on one, at any depth.
MATCH (start:Record {key: $record})
// A subquery, or the planner may sort all nodes first, and then look for a path to each.
CALL (start) {
  MATCH (start)<-[:{{lineage}}*0..]-(record)
  RETURN DISTINCT record
}
WITH record WHERE record <> start
WITH record ORDER BY record.kind, record.id
WITH collect(record) AS records
RETURN size(records) AS total,
  [record IN records[$offset..$offset + $limit] |
    record {.kind, .id, .subject, .title, .missing}] AS items
