// rule: derivation-cycle
// expects: No record is its own ancestor.
// why: Records that derive from each other vouch for each other, with nothing outside the loop to
//   show for it.
// remedy: Find the link that points the wrong way in time, and replace it with the real source.

// severity: warning
// requires: component
// The import marks the links of each strongly connected component with the key of its first member.
// One search for each then proves the loop; a search from every record would be quadratic.
MATCH (member:Record {snapshot: $snapshot})
USING INDEX SEEK member:Record(snapshot)
WHERE member.component IS NOT NULL
MATCH (member)-[link]->()
WHERE link.loop IS NOT NULL
WITH member, link ORDER BY member.id
WITH link.loop AS loop, collect(DISTINCT member) AS members,
  count(CASE WHEN NOT link:{{cycles&!lineage}} THEN 1 END) AS derivations
WHERE derivations > 0
MATCH (first:Record {key: loop})
CALL (loop, first) {
  MATCH (first)-[{loop: loop}]->(parent)
  RETURN parent ORDER BY parent.id LIMIT 1
}
MATCH back = shortestPath((parent)-[*0..]->(first))
WHERE all(step IN relationships(back) WHERE step.loop = loop)
WITH first, back, [member IN members WHERE member <> first] AS others,
  [member IN members[..5] | coalesce('“' + member.caption + '”', member.id)] AS names
RETURN first AS record, others AS related, [first] + nodes(back) AS path,
  reduce(text = names[0], name IN names[1..] | text + ', ' + name)
    + CASE WHEN size(others) > 4 THEN ' and ' + (size(others) - 4) + ' more' ELSE '' END
    + ' derive from each other in a loop'
    + CASE WHEN none(member IN others + first WHERE EXISTS {
        (member)-[link:{{origins}}]->(next)
        WHERE link.loop IS NULL AND next <> member
      }) THEN ', with no origin outside the loop.' ELSE '.' END AS message;
