// A record's links, in either direction, that lineage does not follow.
MATCH (record:Record {key: $record})-[link:!({{lineage}})]-(other:Record)
WITH DISTINCT link, other, startNode(link) AS from, endNode(link) AS to, startNode(link) = record AS outgoing
ORDER BY outgoing DESC, type(link), link.kind, other.kind, other.id
RETURN type(link) AS type, properties(link) AS properties, from {.kind, .id} AS from, to {.kind, .id} AS to
