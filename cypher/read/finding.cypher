MATCH (finding:Finding {snapshot: $snapshot, key: $key})
RETURN properties(finding) AS finding
