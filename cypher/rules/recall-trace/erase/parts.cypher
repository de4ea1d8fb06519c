// Makes records into copies of their tombstones and deletes their parts. It returns what these had
// linked to, which may now have nothing left that names it.
CALL () {
  UNWIND $rows AS row
  MATCH (record:Record {key: row.key}), (tombstone:Record {key: row.tombstone})
  WITH record, tombstone, record {.snapshot, .key, .document, .pointer, .line, .column} AS own
  SET record = tombstone {.*, snapshot: own.snapshot, key: own.key, document: own.document,
    pointer: own.pointer, line: own.line, column: own.column}
  RETURN record, false AS isPart
  UNION ALL
  MATCH (record:Record {snapshot: $snapshot})
  USING INDEX SEEK record:Record(snapshot)
  WHERE record.partOf IS NOT NULL AND $erased[record.partOf]
  RETURN record, true AS isPart
}
WITH collect([(record)-->(target) | target.key]) AS targets,
  collect(CASE WHEN isPart THEN record END) AS parts,
  collect(CASE WHEN isPart THEN record {.id} END) AS removed,
  collect(CASE WHEN NOT isPart THEN [(record)-[link]->() | link] END) AS links
FOREACH (own IN links | FOREACH (link IN own | DELETE link))
FOREACH (part IN parts | DETACH DELETE part)
RETURN removed, COLLECT { UNWIND targets AS keys UNWIND keys AS key RETURN DISTINCT key } AS named
