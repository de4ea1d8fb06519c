// One half of the records, with some of their properties and their links of lineage. Lists,
// since a million maps would each repeat their keys. Any way to halve them would do, and this one
// reads no property.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WHERE (right(elementId(record), 1) < '5') = $firstHalf
WITH record, record.kind AS kind
RETURN kind, record.id AS id, record.title AS title, record.subject AS subject,
  record:Placeholder AS missing, [name IN $properties[kind] | record[name]] AS properties,
  [(record)-[link:{{lineage}}]->(target) |
    [type(link), target.kind, target.id, link.bearing, link.member]] AS links
