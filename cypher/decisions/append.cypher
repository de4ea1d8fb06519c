// The snapshot must still be there, and in the same scope, or the entries would never be removed.
MATCH (snapshot:Snapshot {key: $snapshot})
// The write takes its lock, so that it is not put in a store meanwhile.
SET snapshot.key = $snapshot
WITH snapshot
WHERE coalesce(snapshot.store, '') = $store
WITH snapshot, datetime.realtime() AS now
UNWIND $rows AS row
CREATE (entry:JournalEntry {scope: $scope, topic: $topic, since: snapshot.importedAt, at: now,
  about: row[0], slot: row[1], decision: row[2], by: row[3], reason: row[4]})
RETURN properties(entry) AS entry
