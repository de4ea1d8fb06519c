MATCH (document:Document {snapshot: $snapshot})
CALL (document) { DETACH DELETE document } IN TRANSACTIONS OF 1000 ROWS
