MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
CALL (record) { DETACH DELETE record } IN TRANSACTIONS OF 1000 ROWS
