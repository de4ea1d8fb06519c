// Which evidence names neither a parent nor an artifact or external record?
MATCH (evidence:Record:Evidence {snapshot: $snapshot})
USING INDEX SEEK evidence:Record(snapshot)
WHERE NOT EXISTS { (evidence)-[:DERIVED_FROM|SOURCED_FROM]->() }
RETURN evidence, evidence.evidenceKind AS kind
ORDER BY evidence.id
