// The records whose content only this snapshot has, and which a correction that stands leads to or
// from. An entry is about a kind, an id, and the hashes before and after.
MATCH (entry:JournalEntry {scope: $ledger, topic: 'correction'})
WITH entry.about[..2] AS corrected, collect(entry) AS entries
WITH entries, [entry IN entries WHERE entry.decision = 'accepted' | entry.about[2..4]] AS accepted
WHERE 2 * size(accepted) > size(entries)
UNWIND accepted AS pair
UNWIND pair AS hash
WITH collect(hash) AS hashes
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE record.hash IN hashes AND NOT EXISTS {
  UNWIND $others AS snapshot
  MATCH (other:Record {key: snapshot + right(record.key, 32)})
  WHERE other.hash = record.hash
}
RETURN record.kind AS kind, record.id AS id
ORDER BY kind, id
