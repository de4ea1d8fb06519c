// The first inputs of a workflow that lead to two or more of some records. It is a hint, so the
// search may be bounded: one from each record would be quadratic on a long workflow.
UNWIND $records AS key
MATCH (record:Record {key: key})
CALL (record) {
  RETURN record AS input
  UNION
  MATCH (record)-[:{{activities}}]->(activity)
  WHERE NOT EXISTS { (record)-[:{{origins}}]->() }
  MATCH (activity)-[:{{activities}}|{{members&!origins}}*1..40]->(earlier)
  WITH DISTINCT earlier LIMIT 1000
  WITH earlier WHERE earlier.kind = record.kind AND NOT EXISTS { (earlier)-[:{{activities}}]->() }
  RETURN earlier AS input
}
WITH input, collect(DISTINCT record) AS members
WHERE size(members) > 1
RETURN 'input' AS kind, coalesce(input.caption, input.id) AS value,
  [member IN members | member {.kind, .id}] AS members
ORDER BY size(members) DESC, value
