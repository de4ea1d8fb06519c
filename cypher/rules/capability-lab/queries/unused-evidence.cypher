// Which evidence has nothing resting on it?
MATCH (evidence:Record:Evidence {snapshot: $snapshot})
USING INDEX SEEK evidence:Record(snapshot)
WHERE NOT EXISTS { (evidence)<--() }
RETURN evidence, evidence.subject AS subject, evidence.title AS says
ORDER BY evidence.id
