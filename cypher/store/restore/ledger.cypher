UNWIND $rows AS row
MERGE (entry:LedgerEntry {key: row.key})
ON CREATE SET entry = row
