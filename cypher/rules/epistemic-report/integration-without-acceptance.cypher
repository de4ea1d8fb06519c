// rule: integration-without-acceptance
// expects: A system that integrates what it stores has a route that accepts it.
// why: Otherwise content gains standing without anything having judged it.
// remedy: Add the accepting route if there is one. If there is none, say so in the conclusion.

// formats: epistemic_report
// severity: warning
MATCH (row:Record:LedgerRow {snapshot: $snapshot, status: 'implemented'})
USING INDEX SEEK row:Record(snapshot)
WITH collect(row) AS rows
WHERE none(row IN rows WHERE coalesce(row.function, '') = 'disposition/acceptance')
UNWIND [row IN rows WHERE row.function = 'lifecycle integration'] AS record
RETURN record, [] AS related,
  record.id
    + ' is an implemented lifecycle integration, and no implemented row is a disposition or acceptance.' AS message;
