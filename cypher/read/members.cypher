// A record's member links. A claim has none of its own: its members are those of its evaluations.
MATCH (record:Record {key: $record})
CALL (record) {
  WITH record WHERE NOT record:Claim
  RETURN record AS holder
  UNION
  MATCH (record)<-[:EVALUATES]-(evaluation)
  RETURN evaluation AS holder
}
MATCH (holder)-[link:{{members}}]->(member)
RETURN holder {.kind, .id} AS holder, member {.kind, .id, member: link.member} AS member,
  link.bearing AS bearing
