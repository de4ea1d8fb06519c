MATCH (finding:Finding {snapshot: $snapshot})
RETURN properties(finding) AS line
