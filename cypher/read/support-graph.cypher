// Every record, with some of its properties and the links that bear on support. Lists, since a
// million maps would each repeat their keys.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
WITH record, record.kind AS kind
RETURN kind, record.id AS id, record.title AS title, record.subject AS subject,
  record:Placeholder AS missing, [name IN $properties[kind] | record[name]] AS properties,
  [(record)-[link:{{origins}}|{{members}}|{{makers}}|EVALUATES]->(target) |
    [type(link), target.kind, target.id, link.bearing, link.member]] AS links
