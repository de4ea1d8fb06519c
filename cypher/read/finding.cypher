MATCH (finding:Finding {snapshot: $snapshot})
WHERE finding.key STARTS WITH $key
RETURN properties(finding) AS finding
