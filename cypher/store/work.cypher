// What people have recorded in a scope. A null $until takes in what was decided on any snapshot.
MATCH (entry:JournalEntry {scope: $scope})
WHERE $until IS NULL OR entry.since <= $until
RETURN count(CASE entry.topic WHEN 'triage' THEN 1 END) AS marks, count(entry) AS entries
