MATCH (record:Record {snapshot: $snapshot})
CALL (record) { DETACH DELETE record } IN TRANSACTIONS OF 1000 ROWS
