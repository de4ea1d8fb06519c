// Makes a snapshot the binder of every id on which it agrees with the ledger, before it is deleted.
// An earlier one that is then deleted as a mistake cannot free what this one also said.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
MATCH (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
WHERE entry.hash = record.hash
CALL (entry) {
  SET entry.boundBy = $snapshot
} IN TRANSACTIONS OF 1000 ROWS
