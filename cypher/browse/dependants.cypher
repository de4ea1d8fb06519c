// How many links rest directly on a record, and the first few records that they come from.
// The page is cut before it is sorted, since sorting would read all the links of a dense node.
MATCH (record:Record {key: $record})
RETURN COUNT { (record)<-[:{{lineage}}]-() } AS total,
  COLLECT {
    MATCH (record)<-[:{{lineage}}]-(dependant)
    WITH DISTINCT dependant SKIP $offset LIMIT $limit
    RETURN dependant {.kind, .id, .subject, .title, .missing} ORDER BY dependant.kind, dependant.id
  } AS items
