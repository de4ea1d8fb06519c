// How many records lie behind a record's members, counted no further than $limit.
MATCH (record:Record {key: $record})
CALL (record) {
  RETURN record AS holder
  UNION
  MATCH (record:Claim)<-[:EVALUATES]-(evaluation)
  RETURN evaluation AS holder LIMIT $limit
}
MATCH (holder)-[:{{members}}]->(member)
WITH member LIMIT $limit
MATCH (member)-[:{{origins}}|{{members}}*0..]->(ancestor)
WITH DISTINCT member, ancestor LIMIT $limit
RETURN count(*) AS records
