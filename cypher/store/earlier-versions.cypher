// For each of some records, the first of some snapshots that holds the content which the ledger
// has bound to its id, if that is not its own.
UNWIND $records AS key
MATCH (record:Record {key: key})
MATCH (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
WHERE entry.hash <> record.hash
CALL (record, entry) {
  UNWIND range(0, size($earlier) - 1) AS position
  MATCH (other:Record {key: $earlier[position] + right(record.key, 32)})
  WHERE other.hash = entry.hash
  RETURN position, other ORDER BY position LIMIT 1
}
RETURN record.kind AS kind, record.id AS id, position, other.body AS before, record.body AS after
