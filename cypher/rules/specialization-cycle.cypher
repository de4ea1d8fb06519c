// rule: specialization-cycle
// expects: No concept is a special case of itself.
// why: In a loop, each concept is both narrower and broader than the others.
// remedy: Remove the relation that points the wrong way, or use overlaps.

// formats: capability_catalog/v1
// severity: error
// As in derivation-cycle: one search for each component that the import has marked.
MATCH (member:Record:Concept {snapshot: $snapshot})
WHERE member.component IS NOT NULL
WITH member ORDER BY member.id
WITH member.component AS component, collect(member) AS members
WITH component, members[0] AS first, members[1..] AS others
CALL (component, first) {
  MATCH (first)-[:SPECIALIZES]->(parent {component: component})
  WHERE parent <> first
  RETURN parent ORDER BY parent.id LIMIT 1
}
MATCH back = shortestPath((parent)-[:SPECIALIZES*0..]->(first))
WHERE all(step IN nodes(back) WHERE step.component = component)
RETURN first AS record, others AS related, [first] + nodes(back) AS path,
  reduce(ids = first.id, other IN others[..4] | ids + ', ' + other.id)
    + CASE WHEN size(others) > 4 THEN ' and ' + (size(others) - 4) + ' more' ELSE '' END
    + ' specialize each other in a loop.' AS message;
