// A store with neither a ledger nor a snapshot is no more. What people decided in it keeps it alive,
// unless they ask for its marks and decisions to go too.
MATCH (store:Store {name: $store})
WHERE NOT EXISTS { (:Snapshot {store: $store}) }
  AND NOT EXISTS { (entry:LedgerEntry WHERE entry.key STARTS WITH $ledger) }
  AND ($withJournal OR NOT EXISTS { (:JournalEntry {scope: $ledger}) })
DELETE store
WITH $ledger AS scope
MATCH (entry:JournalEntry {scope: scope})
DELETE entry
