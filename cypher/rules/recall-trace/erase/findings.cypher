// Removes the findings of erased records. Another record's finding may have further causes, so it
// stays, and loses whatever it said of them.
MATCH (finding:Finding {snapshot: $snapshot})
USING INDEX SEEK finding:Finding(snapshot)
WHERE any(id IN [finding.id] + coalesce(finding.relatedIds, []) WHERE $gone[id])
WITH finding, $gone[finding.id] IS NOT NULL AS isErased,
  [i IN range(0, size(coalesce(finding.relatedIds, [])) - 1)
    WHERE $gone[finding.relatedIds[i]] IS NULL] AS kept
SET finding.message = 'This finding involved records that have since been erased.',
  finding.relatedKinds = [i IN kept | finding.relatedKinds[i]],
  finding.relatedIds = [i IN kept | finding.relatedIds[i]],
  finding.pathKinds = null, finding.pathIds = null
WITH finding WHERE isErased
DELETE finding
