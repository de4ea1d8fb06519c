// One round of a search from many records at once: those within a depth, and their origin links.
UNWIND $records AS key
MATCH (:Record {key: key})-[:{{origins}}*0..{{depth}}]->(record)
WITH DISTINCT record
RETURN record.kind AS kind, record.id AS id,
  [(record)-[link:{{origins}}|{{members}}]->(target) |
    target {.kind, .id, type: type(link), bearing: link.bearing}] AS links
