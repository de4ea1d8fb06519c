// rule: specialization-cycle
// expects: No concept or entity is a special case of itself.
// why: In a loop, each is both narrower and broader than the others.
// remedy: Remove the relation that points the wrong way, or use one that goes both ways.

// requires: component
// As in derivation-cycle: one search for each component that the import has marked.
MATCH (member:Record {snapshot: $snapshot})
USING INDEX SEEK member:Record(snapshot)
WHERE member.component IS NOT NULL
MATCH (member)-[link]->()
WHERE link.specializationLoop IS NOT NULL
WITH member, link ORDER BY member.id
WITH link.specializationLoop AS loop, collect(DISTINCT member) AS members
MATCH (first:Record {key: loop})
CALL (loop, first) {
  MATCH (first)-[{specializationLoop: loop}]->(parent)
  RETURN parent ORDER BY parent.id LIMIT 1
}
MATCH back = shortestPath((parent)-[*0..]->(first))
WHERE all(step IN relationships(back) WHERE step.specializationLoop = loop)
WITH first, back, [member IN members WHERE member <> first] AS others,
  [member IN members[..5] | coalesce('“' + member.caption + '”', member.id)] AS names
RETURN first AS record, others AS related, [first] + nodes(back) AS path,
  reduce(text = names[0], name IN names[1..] | text + ', ' + name)
    + CASE WHEN size(others) > 4 THEN ' and ' + (size(others) - 4) + ' more' ELSE '' END
    + ' specialize each other in a loop.' AS message;
