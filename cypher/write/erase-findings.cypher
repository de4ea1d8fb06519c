// A finding's message may tell of any record that it is about.
MATCH (finding:Finding {snapshot: $snapshot})
WHERE any(id IN [finding.id] + coalesce(finding.relatedIds, []) WHERE $gone[id])
DELETE finding
