MATCH (finding:Finding {snapshot: $snapshot})
CALL (finding) { DETACH DELETE finding } IN TRANSACTIONS OF 1000 ROWS
