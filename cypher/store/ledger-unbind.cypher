// Removes the entries that one import made, or with a null $snapshot, all of them.
MATCH (entry:LedgerEntry)
WHERE entry.key STARTS WITH $ledger AND ($snapshot IS NULL OR entry.boundBy = $snapshot)
CALL (entry) { DELETE entry } IN TRANSACTIONS OF 1000 ROWS
