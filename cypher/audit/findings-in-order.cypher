// A page of all of a snapshot's findings. Positions have no gaps, so only the page is read.
MATCH (finding:Finding)
USING INDEX SEEK finding:Finding(snapshot, position)
WHERE finding.snapshot = $snapshot AND $offset <= finding.position < $offset + $limit
RETURN properties(finding) AS finding ORDER BY finding.position
