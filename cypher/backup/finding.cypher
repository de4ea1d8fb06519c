MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX finding:Finding(snapshot)
RETURN properties(finding) AS line
