// Some records, in the order given, each with its links to the others.
UNWIND $records AS key
MATCH (record:Record {key: key})
RETURN record {.kind, .id, .subject, .title, .missing} AS record,
  [(record)-[link]->(target) WHERE target.key IN $records |
    {type: type(link), to: target {.kind, .id}, properties: properties(link)}] AS links
