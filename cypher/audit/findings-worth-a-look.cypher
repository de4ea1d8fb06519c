// For each rule and severity, the finding that involves the most records. The gravest come first.
MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WITH finding ORDER BY size(coalesce(finding.relatedIds, [])) DESC, finding.position
WITH finding.rule AS rule, finding.severity AS severity, collect(finding)[0] AS finding
RETURN properties(finding) AS finding
ORDER BY severity <> 'error', severity <> 'warning', size(coalesce(finding.relatedIds, [])) DESC, rule
LIMIT $limit
