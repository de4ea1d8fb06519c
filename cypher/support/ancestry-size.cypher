// How many member links a record has, and how many records lie behind its members, counted no
// further than $limit.
MATCH (record:Record {key: $record})
CALL (record) {
  CALL (record) {
    RETURN record AS holder
    UNION
    MATCH (record)<-[:{{claims}}]-(evaluation)
    RETURN evaluation AS holder LIMIT $limit
  }
  MATCH (holder)-[:{{members}}]->(member)
  WITH member LIMIT $limit
  MATCH (member)-[:{{origins}}|{{members}}*0..]->(ancestor)
  WITH DISTINCT member, ancestor LIMIT $limit
  RETURN count(*) AS records
}
RETURN COUNT { (record)-[:{{members}}]->() } AS members, records
