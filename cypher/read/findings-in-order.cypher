// A page of all of a snapshot's findings. The index has them in order, so only the page is read.
MATCH (finding:Finding)
WHERE finding.snapshot = $snapshot AND finding.position >= 0
WITH finding ORDER BY finding.snapshot, finding.position SKIP $offset LIMIT $limit
RETURN properties(finding) AS finding
