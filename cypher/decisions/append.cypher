// Appends one entry. The scope must still exist, or the entry would never be removed.
MATCH (:Snapshot {key: $snapshot})
CREATE (entry:JournalEntry)
SET entry = $entry, entry.at = datetime.realtime()
RETURN properties(entry) AS entry
