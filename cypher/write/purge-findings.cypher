MATCH (finding:Finding {snapshot: $snapshot})
CALL (finding) { DETACH DELETE finding } IN TRANSACTIONS OF 10000 ROWS
