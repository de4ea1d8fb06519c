// rule: route-not-implemented
// expects: A route that a claim gives as implemented is so in the ledger.
// why: Otherwise the comparison credits the system with what the ledger did not find in it.
// remedy: Correct the comparison or the ledger.

// formats: epistemic_report
// severity: warning
// requires: BASED_ON
MATCH (record:Record {snapshot: $snapshot, kind: 'claim'})-[:BASED_ON {compared: true}]->(route)
USING INDEX SEEK record:Record(snapshot)
MATCH (route)<-[:JUDGES]-(row)
WITH record, route, collect(row.status) AS statuses
WHERE NOT 'implemented' IN statuses
RETURN record, [route] AS related,
  record.id + ' gives ' + route.id
    + ' as implemented, but none of its ledger rows does.' AS message;
