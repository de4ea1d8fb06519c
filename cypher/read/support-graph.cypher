// Every record, with some of its properties and the links that bear on support. Lists, since a
// million maps would each repeat their keys.
MATCH (record:Record {snapshot: $snapshot})
USING INDEX SEEK record:Record(snapshot)
RETURN record.kind AS kind, record.id AS id, [name IN $properties | record[name]] AS properties,
  [(record)-[link:{{origins}}|{{members}}|{{makers}}|EVALUATES]->(target) |
    [type(link), target.kind, target.id, link.bearing, link.member]] AS links
