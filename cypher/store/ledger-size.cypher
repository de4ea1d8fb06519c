MATCH (entry:LedgerEntry)
WHERE entry.key STARTS WITH $ledger
RETURN count(entry) AS entries
