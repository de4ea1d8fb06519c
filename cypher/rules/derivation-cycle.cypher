// rule: derivation-cycle
// expects: No record is its own ancestor.
// why: Records that derive from each other vouch for each other, with nothing outside the loop to
//   show for it.
// remedy: Find the link that points the wrong way in time, and replace it with the real source.

// formats: capability_epistemics/v1
// severity: error
// The import marks each strongly connected component with the key of its first member. One search
// for each component then proves the loop; a search from every record would be quadratic.
MATCH (member:Record {snapshot: $snapshot})
WHERE member.component IS NOT NULL
WITH member ORDER BY member.id
WITH member.component AS component, collect(member) AS members
WITH component, members[0] AS first, members[1..] AS others
CALL (component, first) {
  MATCH (first)-[:DERIVED_FROM]->(parent {component: component})
  WHERE parent <> first
  RETURN parent ORDER BY parent.id LIMIT 1
}
MATCH back = shortestPath((parent)-[:DERIVED_FROM*0..]->(first))
WHERE all(step IN nodes(back) WHERE step.component = component)
RETURN first AS record, others AS related, [first] + nodes(back) AS path,
  reduce(ids = first.id, other IN others[..4] | ids + ', ' + other.id)
    + CASE WHEN size(others) > 4 THEN ' and ' + (size(others) - 4) + ' more' ELSE '' END
    + ' derive from each other in a loop.' AS message;
