// All that a record and its evaluations rest on, and all that rests on it with the claims of that,
// each as support-graph gives it. It stops at $limit.
MATCH (start:Record {key: $record})
CALL (start) {
  MATCH (start)<-[:{{lineage}}*0..]-(dependant)
  WITH DISTINCT dependant LIMIT $limit
  UNWIND [dependant] + [(dependant)-[:{{claims}}]->(claim) | claim] AS record
  RETURN DISTINCT record
  UNION
  UNWIND [start] + [(start)<-[:{{claims}}]-(evaluation) | evaluation] AS holder
  MATCH (holder)-[:{{lineage}}*0..]->(record)
  RETURN DISTINCT record LIMIT $limit
}
WITH record, record.kind AS kind LIMIT $limit
RETURN kind, record.id AS id, record.title AS title, record.subject AS subject,
  record:Placeholder AS missing, [name IN $properties[kind] | record[name]] AS properties,
  [(record)-[link:{{lineage}}]->(target) |
    [type(link), target.kind, target.id, link.bearing, link.member]] AS links
