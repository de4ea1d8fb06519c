// rule: id-reused
// expects: Within a store, an id keeps the content that it first had. So does each revision of a
//   family or concept.
// why: Whatever cites the id now rests on something that its author never saw.
// remedy: Restore the record, and issue the new content under a new id or revision.

// formats: capability_epistemics/v1, personal_history/v1, personal_legend/v1,
//   personal_legend_set/v1, achievement_families/v1, capability_catalog/v1
// needs: ledger
// severity: error
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
MATCH (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
WHERE entry.hash <> record.hash
RETURN record, [] AS related,
  'The ' + record.kind + ' ' + record.id + coalesce('@' + record.revision, '')
    + ' has other content than this store first saw under that id.' AS message;
