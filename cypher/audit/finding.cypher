MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WHERE finding.key STARTS WITH $key
RETURN properties(finding) AS finding
