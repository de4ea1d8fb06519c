// The findings that only one of two snapshots has, the new ones first.
MATCH (finding:Finding)
WHERE finding.snapshot IN [$snapshot, $base]
WITH finding.key AS key, collect(finding) AS twins
WHERE size(twins) = 1 AND $snapshot <> $base
WITH twins[0] AS finding
ORDER BY finding.snapshot = $base, finding.position
WITH collect(finding) AS findings
RETURN size(findings) AS total,
  [finding IN findings[$offset..$offset + $limit] | properties(finding)] AS items
