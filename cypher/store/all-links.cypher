// For an export: the links that carry an origin, or else those to one of some kinds, or else the rest.
MATCH (from:Record {snapshot: $snapshot})-[link]->(to)
USING INDEX SEEK from:Record(snapshot)
WHERE $group = CASE
  WHEN link:{{origins}} THEN 'TO_ORIGINS'
  WHEN to.kind IN $agents THEN 'TO_AGENTS'
  ELSE 'OTHERS'
END
WITH from, link, to, [name IN $properties | link[name]] AS values
ORDER BY from.kind, from.id, type(link), to.kind, to.id, values
RETURN from {.kind, .id} AS from, to {.kind, .id} AS to, type(link) AS type, values
