MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
CALL (finding) { DETACH DELETE finding } IN TRANSACTIONS OF 1000 ROWS
