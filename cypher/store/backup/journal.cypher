MATCH (entry:JournalEntry {scope: $scope})
RETURN properties(entry) AS line
