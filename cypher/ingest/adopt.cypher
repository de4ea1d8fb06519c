// Makes a snapshot that was in no store the first of one, with what was decided on it.
MATCH (snapshot:Snapshot {key: $snapshot})
// The write takes its lock, so that no mark is added meanwhile.
SET snapshot.key = $snapshot
WITH snapshot
WHERE snapshot.store IS NULL
SET snapshot.store = $store
WITH snapshot
MATCH (entry:JournalEntry {scope: $snapshot})
SET entry.scope = $ledger
