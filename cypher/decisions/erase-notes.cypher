// Empties some notes. An edit's entry is about its id, its two ends, and last its words.
MATCH (entry:JournalEntry {scope: $scope, topic: 'edit', decision: 'note'})
WHERE entry.about[0] IN $ids
SET entry.about = entry.about[..-1] + '', entry.reason = ''
