// Deletes the links between named records that no record which is left states.
CALL () {
  MATCH (record:Record {snapshot: $snapshot})
  USING INDEX SEEK record:Record(snapshot)
  UNWIND record.states AS statement
  RETURN statement, null AS link
  UNION ALL
  MATCH (from:Record {snapshot: $snapshot, onlyNamed: true})-[link]->(to {onlyNamed: true})
  USING INDEX SEEK from:Record(snapshot)
  RETURN from.id + '\n' + to.id AS statement, link
}
WITH statement, collect(link) AS links, count(*) AS rows
WHERE size(links) = rows
UNWIND links AS link
WITH link, endNode(link).key AS key
DELETE link
RETURN collect(key) AS named
