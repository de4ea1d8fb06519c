// A page of a snapshot's findings. A null filter lets all through.
MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WHERE ($rule IS NULL OR finding.rule = $rule)
  AND ($severity IS NULL OR finding.severity = $severity)
  AND ($triage IS NULL OR coalesce($statuses[finding.key], 'open') = $triage)
WITH finding ORDER BY finding.position
WITH collect(finding) AS findings
RETURN size(findings) AS total,
  [finding IN findings[$offset..$offset + $limit] | properties(finding)] AS items
