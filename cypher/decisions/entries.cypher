// What was decided on this snapshot, or on an earlier one of its store.
MATCH (entry:JournalEntry {scope: $scope, topic: $topic})
WHERE entry.since <= $importedAt
RETURN properties(entry) AS entry
ORDER BY entry.at
