// One round of a search from many records at once: those within a depth, each as support-graph
// gives it, and for a claim its evaluations.
UNWIND $records AS key
MATCH (:Record {key: key})-[:{{origins}}|{{members}}*0..{{depth}}]->(record)
WITH DISTINCT record
WITH record, record.kind AS kind
RETURN kind, record.id AS id, record.title AS title, record.subject AS subject,
  record:Placeholder AS missing, [name IN $properties[kind] | record[name]] AS properties,
  [(record)-[link:{{origins}}|{{members}}|{{makers}}|{{claims}}]->(target) |
    [type(link), target.kind, target.id, link.bearing, link.member]] AS links,
  [(record)<-[:{{claims}}]-(evaluation) | evaluation {.kind, .id}] AS evaluations
