// The marks and decisions of a snapshot that is in no store go with it.
MATCH (entry:JournalEntry {scope: $snapshot})
CALL (entry) { DELETE entry } IN TRANSACTIONS OF 1000 ROWS
