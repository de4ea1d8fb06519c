// For each of some records, the first of some snapshots that holds other content under its id.
UNWIND $records AS key
MATCH (record:Record {key: key})
CALL (record) {
  UNWIND range(0, size($earlier) - 1) AS position
  MATCH (other:Record {key: $earlier[position] + right(record.key, 32)})
  WHERE other.hash <> record.hash AND coalesce(other.revision, '') = coalesce(record.revision, '')
  RETURN position, other ORDER BY position LIMIT 1
}
RETURN record.kind AS kind, record.id AS id, position, other.body AS before, record.body AS after
