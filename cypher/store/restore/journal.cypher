// Not MERGE, which would compare each row with every entry of its scope.
UNWIND $rows AS row
WITH row.scope AS scope, collect(row) AS rows
WITH rows, COLLECT { MATCH (entry:JournalEntry {scope: scope}) RETURN [entry.at, entry.about, entry.decision] } AS written
UNWIND [row IN rows WHERE NOT [row.at, row.about, row.decision] IN written] AS row
CREATE (entry:JournalEntry)
SET entry = row
