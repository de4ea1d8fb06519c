UNWIND $positions AS position
MATCH (finding:Finding)
USING INDEX SEEK finding:Finding(snapshot, position)
WHERE finding.snapshot = $snapshot AND finding.position = position
RETURN properties(finding) AS finding
ORDER BY finding.position
