// For an export: the links that are one PROV relation.
MATCH (from:Record {snapshot: $snapshot})-[link]->(to)
USING INDEX SEEK from:Record(snapshot)
WHERE $relation = CASE
    WHEN link:{{origins}} THEN 'wasDerivedFrom'
    WHEN to.kind IN $agents THEN 'wasAttributedTo'
    ELSE 'wasInfluencedBy'
  END
WITH from, link, to
ORDER BY from.kind, from.id, type(link), to.kind, to.id,
  link.entry, link.bearing, link.reliability, link.revision, link.kind
RETURN from {.kind, .id} AS from, to {.kind, .id} AS to, type(link) AS type,
  link {.bearing, .reliability, .entry, .revision, .kind} AS properties
