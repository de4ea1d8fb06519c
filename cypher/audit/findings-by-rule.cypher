MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WITH finding.rule AS rule, finding.severity AS severity, count(*) AS count,
  min(finding.position) AS position
RETURN rule, severity, count
ORDER BY position
