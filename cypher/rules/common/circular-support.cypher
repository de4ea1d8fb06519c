// rule: circular-support
// expects: No record is supported by one that rests on it.
// why: Records that support each other add nothing to each other, however many they are.
// remedy: Find the link that is not real support, and replace it with a source outside the loop.

// requires: supportComponent
// The import marks the links of each loop that takes in a link of support with the key of its first
// member. Two searches for each then prove the loop, by way of such a link.
MATCH (member:Record {snapshot: $snapshot})
USING INDEX SEEK member:Record(snapshot)
WHERE member.supportComponent IS NOT NULL
WITH member ORDER BY member.id
WITH member.supportComponent AS loop, collect(member) AS members
MATCH (first:Record {key: loop})
CALL (loop, members) {
  UNWIND members AS supported
  MATCH (supported)-[:{{members&!origins}} {supportLoop: loop}]->(supporter)
  RETURN supported, supporter ORDER BY supported = supporter, supported.id, supporter.id LIMIT 1
}
MATCH there = shortestPath((first)-[*0..]->(supported))
WHERE all(step IN relationships(there) WHERE step.supportLoop = loop)
MATCH back = shortestPath((supporter)-[*0..]->(first))
WHERE all(step IN relationships(back) WHERE step.supportLoop = loop)
WITH first, there, back, [member IN members WHERE member <> first] AS others,
  [member IN members[..5] | coalesce('“' + member.caption + '”', member.id)] AS names
RETURN first AS record, others AS related, nodes(there) + nodes(back) AS path,
  reduce(text = names[0], name IN names[1..] | text + ', ' + name)
    + CASE WHEN size(others) > 4 THEN ' and ' + (size(others) - 4) + ' more' ELSE '' END
    + CASE size(others) WHEN 0 THEN ' is offered in support of itself.'
      ELSE ' support each other in a loop.' END AS message;
