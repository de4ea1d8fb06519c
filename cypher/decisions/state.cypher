// Entries are only added, or removed all at once, so these two tell whether anything has changed.
MATCH (entry:JournalEntry {scope: $scope, topic: $topic})
WHERE entry.since <= $importedAt
RETURN count(entry) AS entries, max(entry.at) AS latest
