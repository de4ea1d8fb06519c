// A store with neither a ledger nor a snapshot is no more, and its journal goes with it.
MATCH (store:Store {name: $store})
WHERE NOT EXISTS { (:Snapshot {store: $store}) }
  AND NOT EXISTS { (entry:LedgerEntry WHERE entry.key STARTS WITH $ledger) }
DELETE store
WITH $ledger AS scope
MATCH (entry:JournalEntry {scope: scope})
DELETE entry
