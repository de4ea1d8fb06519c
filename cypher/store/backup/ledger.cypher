MATCH (entry:LedgerEntry)
WHERE entry.key STARTS WITH $ledger
RETURN properties(entry) AS line
