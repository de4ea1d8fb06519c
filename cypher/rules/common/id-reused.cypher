// rule: id-reused
// expects: Within a store, an id keeps the content that it first had. So does each revision of a
//   record that has revisions.
// why: Whatever cites the id now rests on something that its author never saw.
// remedy: Restore the record, and issue the new content under a new id or revision.

MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
MATCH (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
WHERE entry.hash <> record.hash
RETURN record, [] AS related,
  'The ' + record.kind + ' ' + record.id + coalesce('@' + record.revision, '')
    + ' has other content than this store first saw under that id.' AS message;
