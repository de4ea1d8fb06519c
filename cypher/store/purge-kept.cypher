MATCH (file:KeptFile {snapshot: $snapshot})
CALL (file) { DELETE file } IN TRANSACTIONS OF 10 ROWS
