// Which candidates were retrieved, and cited by no output?
MATCH (candidate:Record:Candidate {snapshot: $snapshot})
USING INDEX SEEK candidate:Record(snapshot)
WHERE NOT EXISTS { (candidate)<-[:CITES]-() }
RETURN candidate
ORDER BY candidate.id
