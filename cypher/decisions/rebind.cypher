// Binds a record's id to its content here. Gives the hash that it was bound to, if that was another.
MATCH (record:Record {key: $record})
MATCH (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
WHERE entry.hash <> record.hash
MATCH (store:Store {name: $store})
WITH record, entry, store, entry.hash AS before
SET entry.hash = record.hash, store.corrected = coalesce(store.corrected, 0) + 1
WITH record, before
RETURN before AS beforeHash, record.hash AS afterHash, record.body AS after,
  COLLECT {
    MATCH (snapshot:Snapshot {store: $store})
    MATCH (earlier:Record {key: snapshot.key + right(record.key, 32)})
    WHERE earlier.hash = before
    RETURN earlier.body
  }[0] AS before
