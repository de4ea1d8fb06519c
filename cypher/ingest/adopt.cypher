// Makes a snapshot that was in no store the first of one, with what was decided on it.
MATCH (snapshot:Snapshot {key: $snapshot})
WHERE snapshot.store IS NULL
SET snapshot.store = $store
WITH snapshot
MATCH (entry:JournalEntry {scope: $snapshot})
SET entry.scope = $ledger
