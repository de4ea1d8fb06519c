// Takes back what one snapshot bound. An id goes to the content that it has in the first of the
// $others that states it, and is free if none does. A snapshot that began its store was bound by the
// import of its successor, so $binders has both.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
MATCH (entry:LedgerEntry {key: $ledger + right(record.key, 32) + coalesce(record.revision, '')})
WHERE entry.hash = record.hash AND entry.boundBy IN $binders
CALL (record, entry) {
  WITH entry, COLLECT {
    UNWIND $others AS snapshot
    MATCH (other:Record {key: snapshot + right(record.key, 32)})
    WHERE other.hash IS NOT NULL AND coalesce(other.revision, '') = coalesce(record.revision, '')
    RETURN other
  }[0] AS heir
  SET entry.hash = heir.hash, entry.boundBy = heir.snapshot
  WITH entry, heir WHERE heir IS NULL
  DELETE entry
} IN TRANSACTIONS OF 1000 ROWS
