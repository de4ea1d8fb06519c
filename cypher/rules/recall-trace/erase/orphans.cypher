// Deletes those of some records that existed only because another named them, and that none does now.
UNWIND $records AS key
MATCH (record:Record {key: key})
WHERE record.onlyNamed OR record:Placeholder
// Items may name each other in a loop, so what counts is a way to here from a stated record.
WITH record WHERE NOT EXISTS {
  MATCH (record)<-[*1..]-(namer)
  WITH DISTINCT namer WHERE namer.onlyNamed IS NULL
  RETURN namer
}
WITH collect(record) AS orphans, collect(record {.id, name: coalesce(record.caption, record.id)}) AS removed,
  collect([(record)-->(target) | target.key]) AS targets
FOREACH (orphan IN orphans | DETACH DELETE orphan)
RETURN removed, COLLECT { UNWIND targets AS keys UNWIND keys AS key RETURN DISTINCT key } AS named
