// Binds each id that the store has not seen to the content that it has here. One that has a
// revision is bound for each. The last 32 characters of a key stand for the kind and the id.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.kind IN $kinds AND NOT record:Placeholder
CALL (record) {
  // An importer that was swept has lost the lock, and must bind no more.
  MATCH (:Staging {ledger: $ledger, key: $importer, discarded: false})
  MERGE (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
  ON CREATE SET entry.hash = record.hash, entry.boundBy = $importer
} IN TRANSACTIONS OF 1000 ROWS
