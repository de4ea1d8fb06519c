// What two or more of some records have in common that is no origin.
UNWIND $records AS key
MATCH (record:Record {key: key})
UNWIND reduce(hints = [(record)-[:{{makers&!activities}}]->(agent) | [agent.kind, coalesce(agent.caption, agent.id)]],
  name IN keys($hints) | hints + [value IN coalesce(record[name], []) | [$hints[name], value]]) AS hint
WITH hint, collect(DISTINCT record) AS members
WHERE size(members) > 1
RETURN hint[0] AS kind, hint[1] AS value, [member IN members | member {.kind, .id}] AS members
ORDER BY size(members) DESC, kind, value
