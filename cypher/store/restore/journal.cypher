UNWIND $rows AS row
MERGE (entry:JournalEntry {scope: row.scope, at: row.at, about: row.about, decision: row.decision})
ON CREATE SET entry = row
