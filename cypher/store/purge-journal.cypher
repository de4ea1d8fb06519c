// The journal of a snapshot that is in no store goes with it.
MATCH (entry:JournalEntry {scope: $snapshot})
CALL (entry) { DELETE entry } IN TRANSACTIONS OF 1000 ROWS
