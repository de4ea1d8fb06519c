// One round of a search from many records at once: those within a depth, each as support-graph
// gives it, and for a claim its evaluations.
UNWIND $records AS key
MATCH (:Record {key: key})-[:{{origins}}|{{members}}*0..{{depth}}]->(record)
WITH DISTINCT record
RETURN record.kind AS kind, record.id AS id, [name IN $properties | record[name]] AS properties,
  [(record)-[link:{{origins}}|{{members}}|{{makers}}|EVALUATES]->(target) |
    [type(link), target.kind, target.id, link.bearing, link.member]] AS links,
  [(record)<-[:EVALUATES]-(evaluation) | evaluation {.kind, .id}] AS evaluations
