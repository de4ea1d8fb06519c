// Binds a record's id to the content that it had before a correction, unless the ledger has been
// cleared since. A key ends in the revision, if the record has one.
MATCH (store:Store {name: $store})
SET store.corrected = coalesce(store.corrected, 0) + 1
WITH store
MATCH (entry:LedgerEntry)
WHERE entry.key STARTS WITH $ledger + right($record, 32) AND entry.hash = $after
SET entry.hash = $before
